"""What the recorder and the tests share: how to observe Kinkou, and how to compare two observations."""
