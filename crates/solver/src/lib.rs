//! Wave Function Collapse that is fast, repeatable and repairs its contradictions.
