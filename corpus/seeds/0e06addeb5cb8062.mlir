module {
  func.func @f0() -> (i16, i16) {
    %c16_i16 = arith.constant 16 : i16
    %c-17730_i16 = arith.constant -17730 : i16
    %0 = arith.remui %c16_i16, %c-17730_i16 : i16
    %c17_i16 = arith.constant 17 : i16
    %1 = arith.remui %0, %c17_i16 : i16
    %c0_i16 = arith.constant 0 : i16
    %2 = arith.cmpi ne, %1, %c0_i16 : i16
    %3 = scf.if %2 -> (i16) {
      %11 = arith.remui %0, %1 : i16
      scf.yield %11 : i16
    } else {
      %c0_i16_2 = arith.constant 0 : i16
      scf.yield %c0_i16_2 : i16
    }
    %false = arith.constant false
    %4 = arith.select %false, %1, %3 : i16
    %low, %high = arith.mului_extended %4, %1 : i16
    %c4_i16 = arith.constant 4 : i16
    %5 = arith.remui %high, %c4_i16 : i16
    %c32767_i16 = arith.constant 32767 : i16
    %6 = arith.remui %5, %c32767_i16 : i16
    %c0_i16_0 = arith.constant 0 : i16
    %7 = arith.cmpi ne, %6, %c0_i16_0 : i16
    %8 = scf.if %7 -> (i16) {
      %11 = arith.remui %1, %6 : i16
      scf.yield %11 : i16
    } else {
      %c1_i16 = arith.constant 1 : i16
      scf.yield %c1_i16 : i16
    }
    %c0_i16_1 = arith.constant 0 : i16
    %9 = arith.cmpi eq, %1, %c0_i16_1 : i16
    %10:2 = scf.if %9 -> (i16, i16) {
      scf.yield %1, %6 : i16, i16
    } else {
      %11 = arith.remui %8, %1 : i16
      %c0_i16_2 = arith.constant 0 : i16
      %12 = arith.cmpi ne, %11, %c0_i16_2 : i16
      %13 = scf.if %12 -> (i16) {
        %14 = arith.remui %3, %11 : i16
        %c-1_i16 = arith.constant -1 : i16
        %c0_i16_3 = arith.constant 0 : i16
        %15 = arith.cmpi eq, %14, %c0_i16_3 : i16
        %16 = scf.if %15 -> (i16) {
          scf.yield %low : i16
        } else {
          %17 = arith.remui %c-1_i16, %14 : i16
          scf.yield %17 : i16
        }
        scf.yield %16 : i16
      } else {
        scf.yield %low : i16
      }
      %c1_i16 = arith.constant 1 : i16
      scf.yield %13, %c1_i16 : i16, i16
    }
    return %10#1, %10#0 : i16, i16
  }
}
