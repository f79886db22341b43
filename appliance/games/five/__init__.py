"""Five Dice: three throws and thirteen boxes."""
