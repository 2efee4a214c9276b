"""Skeleton, anthropometry and skin."""
