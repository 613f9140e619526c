"""What every compiled solver is built from: the compiler, vectors and exact fractions."""
