//! Pixel worlds and their illusion layers.
