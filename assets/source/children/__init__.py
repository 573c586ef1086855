"""The children of the camp: one skeleton seen from five sides, under typed heads."""
