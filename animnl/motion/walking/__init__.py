"""Routes over the floor, footsteps and gait."""
