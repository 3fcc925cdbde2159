module {
  func.func private @e0(i32, i32) -> f16
  func.func @f(%arg0: i32, %arg1: i32) -> i32 {
    cf.switch %arg0 : i32, [
      default: ^bb1(%arg0, %arg1 : i32, i32),
      0: ^bb1(%arg0, %arg1 : i32, i32),
      1: ^bb2(%arg0, %arg1 : i32, i32),
      2: ^bb1(%arg0, %arg1 : i32, i32),
      3: ^bb2(%arg0, %arg1 : i32, i32),
      4: ^bb1(%arg0, %arg1 : i32, i32),
      5: ^bb2(%arg0, %arg1 : i32, i32),
      6: ^bb1(%arg0, %arg1 : i32, i32),
      7: ^bb2(%arg0, %arg1 : i32, i32),
      8: ^bb1(%arg0, %arg1 : i32, i32),
      9: ^bb2(%arg0, %arg1 : i32, i32),
      10: ^bb1(%arg0, %arg1 : i32, i32),
      11: ^bb2(%arg0, %arg1 : i32, i32),
      12: ^bb1(%arg0, %arg1 : i32, i32),
      13: ^bb2(%arg0, %arg1 : i32, i32),
      14: ^bb1(%arg0, %arg1 : i32, i32),
      15: ^bb2(%arg0, %arg1 : i32, i32),
      16: ^bb1(%arg0, %arg1 : i32, i32),
      17: ^bb2(%arg0, %arg1 : i32, i32),
      18: ^bb1(%arg0, %arg1 : i32, i32),
      19: ^bb2(%arg0, %arg1 : i32, i32),
      20: ^bb1(%arg0, %arg1 : i32, i32),
      21: ^bb2(%arg0, %arg1 : i32, i32),
      22: ^bb1(%arg0, %arg1 : i32, i32),
      23: ^bb2(%arg0, %arg1 : i32, i32),
      24: ^bb1(%arg0, %arg1 : i32, i32),
      25: ^bb2(%arg0, %arg1 : i32, i32),
      26: ^bb1(%arg0, %arg1 : i32, i32),
      27: ^bb2(%arg0, %arg1 : i32, i32),
      28: ^bb1(%arg0, %arg1 : i32, i32),
      29: ^bb2(%arg0, %arg1 : i32, i32),
      30: ^bb1(%arg0, %arg1 : i32, i32),
      31: ^bb2(%arg0, %arg1 : i32, i32),
      32: ^bb1(%arg0, %arg1 : i32, i32),
      33: ^bb2(%arg0, %arg1 : i32, i32),
      34: ^bb1(%arg0, %arg1 : i32, i32),
      35: ^bb2(%arg0, %arg1 : i32, i32),
      36: ^bb1(%arg0, %arg1 : i32, i32),
      37: ^bb2(%arg0, %arg1 : i32, i32),
      38: ^bb1(%arg0, %arg1 : i32, i32),
      39: ^bb2(%arg0, %arg1 : i32, i32),
      40: ^bb1(%arg0, %arg1 : i32, i32),
      41: ^bb2(%arg0, %arg1 : i32, i32),
      42: ^bb1(%arg0, %arg1 : i32, i32),
      43: ^bb2(%arg0, %arg1 : i32, i32),
      44: ^bb1(%arg0, %arg1 : i32, i32),
      45: ^bb2(%arg0, %arg1 : i32, i32),
      46: ^bb1(%arg0, %arg1 : i32, i32),
      47: ^bb2(%arg0, %arg1 : i32, i32),
      48: ^bb1(%arg0, %arg1 : i32, i32),
      49: ^bb2(%arg0, %arg1 : i32, i32),
      50: ^bb1(%arg0, %arg1 : i32, i32),
      51: ^bb2(%arg0, %arg1 : i32, i32),
      52: ^bb1(%arg0, %arg1 : i32, i32),
      53: ^bb2(%arg0, %arg1 : i32, i32),
      54: ^bb1(%arg0, %arg1 : i32, i32),
      55: ^bb2(%arg0, %arg1 : i32, i32),
      56: ^bb1(%arg0, %arg1 : i32, i32),
      57: ^bb2(%arg0, %arg1 : i32, i32),
      58: ^bb1(%arg0, %arg1 : i32, i32),
      59: ^bb2(%arg0, %arg1 : i32, i32),
      60: ^bb1(%arg0, %arg1 : i32, i32),
      61: ^bb2(%arg0, %arg1 : i32, i32),
      62: ^bb1(%arg0, %arg1 : i32, i32),
      63: ^bb2(%arg0, %arg1 : i32, i32),
      64: ^bb1(%arg0, %arg1 : i32, i32),
      65: ^bb2(%arg0, %arg1 : i32, i32),
      66: ^bb1(%arg0, %arg1 : i32, i32),
      67: ^bb2(%arg0, %arg1 : i32, i32),
      68: ^bb1(%arg0, %arg1 : i32, i32),
      69: ^bb2(%arg0, %arg1 : i32, i32),
      70: ^bb1(%arg0, %arg1 : i32, i32),
      71: ^bb2(%arg0, %arg1 : i32, i32),
      72: ^bb1(%arg0, %arg1 : i32, i32),
      73: ^bb2(%arg0, %arg1 : i32, i32),
      74: ^bb1(%arg0, %arg1 : i32, i32),
      75: ^bb2(%arg0, %arg1 : i32, i32),
      76: ^bb1(%arg0, %arg1 : i32, i32),
      77: ^bb2(%arg0, %arg1 : i32, i32),
      78: ^bb1(%arg0, %arg1 : i32, i32),
      79: ^bb2(%arg0, %arg1 : i32, i32),
      80: ^bb1(%arg0, %arg1 : i32, i32),
      81: ^bb2(%arg0, %arg1 : i32, i32),
      82: ^bb1(%arg0, %arg1 : i32, i32),
      83: ^bb2(%arg0, %arg1 : i32, i32),
      84: ^bb1(%arg0, %arg1 : i32, i32),
      85: ^bb2(%arg0, %arg1 : i32, i32),
      86: ^bb1(%arg0, %arg1 : i32, i32),
      87: ^bb2(%arg0, %arg1 : i32, i32),
      88: ^bb1(%arg0, %arg1 : i32, i32),
      89: ^bb2(%arg0, %arg1 : i32, i32),
      90: ^bb1(%arg0, %arg1 : i32, i32),
      91: ^bb2(%arg0, %arg1 : i32, i32),
      92: ^bb1(%arg0, %arg1 : i32, i32),
      93: ^bb2(%arg0, %arg1 : i32, i32),
      94: ^bb1(%arg0, %arg1 : i32, i32),
      95: ^bb2(%arg0, %arg1 : i32, i32),
      96: ^bb1(%arg0, %arg1 : i32, i32),
      97: ^bb2(%arg0, %arg1 : i32, i32),
      98: ^bb1(%arg0, %arg1 : i32, i32),
      99: ^bb2(%arg0, %arg1 : i32, i32),
      100: ^bb1(%arg0, %arg1 : i32, i32),
      101: ^bb2(%arg0, %arg1 : i32, i32),
      102: ^bb1(%arg0, %arg1 : i32, i32),
      103: ^bb2(%arg0, %arg1 : i32, i32),
      104: ^bb1(%arg0, %arg1 : i32, i32),
      105: ^bb2(%arg0, %arg1 : i32, i32),
      106: ^bb1(%arg0, %arg1 : i32, i32),
      107: ^bb2(%arg0, %arg1 : i32, i32),
      108: ^bb1(%arg0, %arg1 : i32, i32),
      109: ^bb2(%arg0, %arg1 : i32, i32),
      110: ^bb1(%arg0, %arg1 : i32, i32),
      111: ^bb2(%arg0, %arg1 : i32, i32),
      112: ^bb1(%arg0, %arg1 : i32, i32),
      113: ^bb2(%arg0, %arg1 : i32, i32),
      114: ^bb1(%arg0, %arg1 : i32, i32),
      115: ^bb2(%arg0, %arg1 : i32, i32),
      116: ^bb1(%arg0, %arg1 : i32, i32),
      117: ^bb2(%arg0, %arg1 : i32, i32),
      118: ^bb1(%arg0, %arg1 : i32, i32),
      119: ^bb2(%arg0, %arg1 : i32, i32),
      120: ^bb1(%arg0, %arg1 : i32, i32),
      121: ^bb2(%arg0, %arg1 : i32, i32),
      122: ^bb1(%arg0, %arg1 : i32, i32),
      123: ^bb2(%arg0, %arg1 : i32, i32),
      124: ^bb1(%arg0, %arg1 : i32, i32),
      125: ^bb2(%arg0, %arg1 : i32, i32),
      126: ^bb1(%arg0, %arg1 : i32, i32),
      127: ^bb2(%arg0, %arg1 : i32, i32),
      128: ^bb1(%arg0, %arg1 : i32, i32),
      129: ^bb2(%arg0, %arg1 : i32, i32)
    ]
  ^bb1(%0: i32, %1: i32):  // 66 preds: ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0
    %c9_i32 = arith.constant 9 : i32
    %cst = arith.constant 0xFE00 : f16
    %cst_0 = arith.constant 1.000000e+00 : f16
    %2:3 = scf.while (%arg2 = %c9_i32, %arg3 = %arg1, %arg4 = %cst, %arg5 = %cst_0) : (i32, i32, f16, f16) -> (i32, f16, f16) {
      %6 = scf.execute_region -> f16 {
        %8 = func.call @e0(%arg3, %0) : (i32, i32) -> f16
        scf.yield %8 : f16
      }
      %c0_i32 = arith.constant 0 : i32
      %7 = arith.cmpi sgt, %arg2, %c0_i32 : i32
      scf.condition(%7) %arg2, %arg4, %arg5 : i32, f16, f16
    } do {
    ^bb0(%arg2: i32, %arg3: f16, %arg4: f16):
      %c0_i32 = arith.constant 0 : i32
      %6 = arith.cmpi ugt, %0, %c0_i32 : i32
      %7 = arith.cmpi ne, %arg1, %arg2 : i32
      %8 = scf.if %6 -> (f16) {
        %10 = scf.if %7 -> (f16) {
          func.call @e1(%7, %7) : (i1, i1) -> ()
          %11 = func.call @e0(%arg1, %arg2) : (i32, i32) -> f16
          scf.yield %11 : f16
        } else {
          %cst_1 = arith.constant 1.000000e+00 : f16
          scf.yield %cst_1 : f16
        }
        scf.yield %10 : f16
      } else {
        %cst_1 = arith.constant 0x7C00 : f16
        scf.yield %cst_1 : f16
      }
      %c-1_i32 = arith.constant -1 : i32
      %9 = arith.addi %arg2, %c-1_i32 : i32
      scf.yield %9, %arg0, %8, %8 : i32, i32, f16, f16
    }
    return %0 : i32
  ^bb2(%3: i32, %4: i32):  // 65 preds: ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0, ^bb0
    %c1_i32 = arith.constant 1 : i32
    %5 = arith.addi %c1_i32, %4 : i32
    return %5 : i32
  }
  func.func private @e1(i1, i1)
}
