//! Shapes to PDF, SVG and PNG.
