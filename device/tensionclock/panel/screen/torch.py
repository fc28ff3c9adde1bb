"""Delve's torch, which burns down as the hour or the party's light goes."""

from tensionclock.panel.screen.canvas import HEIGHT, Canvas

ROOM = 21

BLAZE = """
       #
       ##
       ##    #
      ###
     ####
    ######
    ######  #
 #  ####### #
   ######## ##
   ###########
  ###### #####
  #####  ######
 ######   #####
 #####    #####
 ####      ####
 ####      ####
 ####   #  ####
  ###  ##  ###
   ##  ### ##
    ## ## ##
"""
FLAME = """
        #
       ##
      ###   #
      ###
     #####
    ###### #
    ########
   #### ####
   ###   ####
   ###   ####
   ###    ###
    ##    ##
     ##  ##
"""
EMBER = """
         #
        #
        #

       #
       ##
      ###
     #####
     ## ##
      # #
"""
SMOKE = """
      #
       #
        #

        #
       #
      #

      #
       #
"""
HEAD = """
   ##########
   ##########

    ########
    #  ###
    ###   ##
     ######
"""
FLAMES = (BLAZE, BLAZE, FLAME, FLAME, FLAME, EMBER, SMOKE)
HEAD_TOPS = (21, 27, 31, 37, 43, 49, 49)


def draw(canvas: Canvas, burnt: int) -> None:
    flame, head = (art.strip("\n").split("\n") for art in (FLAMES[burnt], HEAD))
    top = HEAD_TOPS[burnt]
    canvas.sprite(0, top - 1 - len(flame), flame)
    canvas.sprite(0, top, head)
    below = top + len(head) + 1
    canvas.box(6, below, 4, (HEIGHT - below) // 2)
    canvas.box(7, below, 2, HEIGHT - below)
