"""What pages are made of. All of it is laid out on 800 by 480, with y downward."""
