"""Colours from Okabe and Ito's set for colour-blind readers, legible on light and dark."""

BLUE, ORANGE, GREEN, VERMILION = "#0072B2", "#E69F00", "#009E73", "#D55E00"
SKY, PURPLE, GREY = "#3D9BD4", "#CC79A7", "#8A8A8A"

SERIES = [SKY, ORANGE, GREEN, PURPLE, VERMILION, BLUE, GREY]
