// RUN: average-opt %s --lower-average | FileCheck %s --check-prefix=PLAIN
// RUN: average-opt %s --lower-average-safely | FileCheck %s --check-prefix=SAFE

// PLAIN: arith.addi
// PLAIN: arith.shrui
// SAFE: arith.xori
func.func @mean(%a: i8, %b: i8) -> i8 {
  %mean = "average.floor"(%a, %b) : (i8, i8) -> i8
  return %mean : i8
}
