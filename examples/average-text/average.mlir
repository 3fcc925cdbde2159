// The mean of two unsigned integers, rounded down. With more bits, the sum is exact.
!T = i8
func.func @average.floor(%a: !T, %b: !T) -> !T attributes {assay.for_any = [!T]} {
  %one = arith.constant 1 : i65
  %wide_a = arith.extui %a : !T to i65
  %wide_b = arith.extui %b : !T to i65
  %sum = arith.addi %wide_a, %wide_b : i65
  %half = arith.shrui %sum, %one : i65
  %mean = arith.trunci %half : i65 to !T
  return %mean : !T
}
