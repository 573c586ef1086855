"""The living backdrops. Each stage is an atlas whose placed props the game puts up and animates."""
