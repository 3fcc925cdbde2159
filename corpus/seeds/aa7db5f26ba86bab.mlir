module {
  func.func private @f1(%arg0: f16, %arg1: index) -> index {
    %c-8 = arith.constant -8 : index
    %0 = arith.minsi %arg1, %c-8 : index
    return %0 : index
  }
  func.func private @f2(%arg0: f16, %arg1: index) -> index {
    %cst = arith.constant 1.000000e+00 : f16
    %0 = arith.addf %arg0, %cst : f16
    %c1 = arith.constant 1 : index
    %1 = arith.subi %arg1, %c1 : index
    %c128 = arith.constant 128 : index
    %2 = call @f1(%0, %c128) : (f16, index) -> index
    %3 = arith.xori %2, %1 : index
    return %3 : index
  }
  func.func private @f3(%arg0: f16, %arg1: f16, %arg2: f16) -> (f16, f16, f16, f16, f16, f16, index) {
    %c9223372036854775807 = arith.constant 9223372036854775807 : index
    %0:6 = scf.index_switch %c9223372036854775807 -> f16, f16, f16, f16, f16, f16 
    case 0 {
      %cst = arith.constant 0x7C2A : f16
      %1 = arith.cmpf oge, %arg2, %cst : f16
      %cst_0 = arith.constant 0x7E5D : f16
      %cst_1 = arith.constant 5.960460e-08 : f16
      %2 = arith.addf %cst_0, %cst_1 fastmath<nnan,ninf> : f16
      %cst_2 = arith.constant 0.000000e+00 : f16
      %3 = arith.addf %2, %cst_2 : f16
      %cst_3 = arith.constant 0xFECC : f16
      %cst_4 = arith.constant 1.000000e+00 : f16
      %4 = arith.addf %cst_3, %cst_4 : f16
      %cst_5 = arith.constant -1.000000e+00 : f16
      %cst_6 = arith.constant -1.500000e+00 : f16
      %5 = arith.addf %cst_5, %cst_6 : f16
      %cst_7 = arith.constant 0.000000e+00 : f16
      %6 = arith.addf %5, %cst_7 fastmath<nnan,ninf> : f16
      %cst_8 = arith.constant 0.000000e+00 : f16
      %cst_9 = arith.constant 5.960460e-08 : f16
      %7 = arith.addf %cst_8, %cst_9 fastmath<nnan,ninf> : f16
      %cst_10 = arith.constant -0.000000e+00 : f16
      %8 = arith.addf %7, %cst_10 fastmath<nnan,ninf> : f16
      %cst_11 = arith.constant 1.000000e+00 : f16
      %cst_12 = arith.constant -1.000000e+00 : f16
      %9 = arith.addf %cst_11, %cst_12 : f16
      %cst_13 = arith.constant 0x7C00 : f16
      %10 = arith.addf %9, %cst_13 : f16
      %cst_14 = arith.constant 0xFEF9 : f16
      %cst_15 = arith.constant 1.000000e+00 : f16
      %11 = arith.addf %cst_14, %cst_15 fastmath<nsz> : f16
      scf.yield %11, %10, %8, %6, %4, %3 : f16, f16, f16, f16, f16, f16
    }
    case 1 {
      %c65538 = arith.constant 65538 : index
      %c-9223372036854775808 = arith.constant -9223372036854775808 : index
      %c-2 = arith.constant -2 : index
      %1 = arith.minsi %c-9223372036854775808, %c-2 : index
      %2 = arith.ceildivsi %c65538, %1 : index
      %cst = arith.constant 0xFD00 : f16
      %cst_0 = arith.constant 1.000000e+00 : f16
      %cst_1 = arith.constant 2.000000e+00 : f16
      scf.yield %arg1, %cst, %arg2, %cst_0, %cst_1, %arg1 : f16, f16, f16, f16, f16, f16
    }
    case 2 {
      %1 = arith.cmpf oeq, %arg1, %arg0 : f16
      %2 = arith.select %1, %arg1, %arg0 : f16
      %cst = arith.constant 0xFD00 : f16
      %cst_0 = arith.constant -0.000000e+00 : f16
      scf.yield %2, %2, %2, %cst, %cst_0, %arg2 : f16, f16, f16, f16, f16, f16
    }
    default {
      %cst = arith.constant 1.000000e+00 : f16
      %cst_0 = arith.constant 1.000000e+00 : f16
      scf.yield %arg2, %arg0, %arg2, %cst, %arg0, %cst_0 : f16, f16, f16, f16, f16, f16
    }
    %c127 = arith.constant 127 : index
    return %0#5, %0#4, %0#3, %0#2, %0#1, %0#0, %c127 : f16, f16, f16, f16, f16, f16, index
  }
  util.func private @e4(%arg0: f16) -> index
  func.func @f0(%arg0: index, %arg1: f16, %arg2: f16, %arg3: i1) -> (index, f16, f16, f16, f16, index) {
    %c-3 = arith.constant -3 : index
    %f = constant @f1 : (f16, index) -> index
    %f_0 = constant @f2 : (f16, index) -> index
    %0 = arith.select %arg3, %f, %f_0 : (f16, index) -> index
    %1:6 = scf.if %arg3 -> (f16, index, index, f16, f16, f16) {
      %c-9223372036854775808 = arith.constant -9223372036854775808 : index
      %5 = arith.addi %c-3, %c-9223372036854775808 : index
      %6:3 = scf.index_switch %5 -> index, index, f16 
      default {
        %cst_1 = arith.constant 1.439200e+04 : f16
        %7 = arith.cmpf ule, %arg2, %cst_1 : f16
        %8 = arith.uitofp %7 : i1 to f16
        %c65 = arith.constant 65 : index
        %9 = index.rems %arg0, %c65
        %c-9223372036854775808_2 = arith.constant -9223372036854775808 : index
        %10 = index.rems %9, %c-9223372036854775808_2
        %c0 = arith.constant 0 : index
        scf.yield %c0, %10, %8 : index, index, f16
      }
      scf.yield %6#2, %6#1, %6#0, %6#2, %arg1, %arg2 : f16, index, index, f16, f16, f16
    } else {
      %5 = arith.subf %arg2, %arg1 : f16
      %cst_1 = arith.constant -1.000000e+00 : f16
      %cst_2 = arith.constant 1.000000e+00 : f16
      %6:7 = func.call @f3(%cst_2, %cst_1, %5) : (f16, f16, f16) -> (f16, f16, f16, f16, f16, f16, index)
      %7 = arith.addf %6#5, %6#1 : f16
      %8 = arith.addf %6#3, %6#0 : f16
      %c-2 = arith.constant -2 : index
      scf.yield %7, %6#6, %c-2, %6#4, %8, %6#2 : f16, index, index, f16, f16, f16
    }
    %2:5 = scf.index_switch %1#1 -> index, f16, f16, f16, f16 
    default {
      %5 = util.call @e4(%1#5) : (f16) -> index
      %6:5 = scf.index_switch %arg0 -> f16, f16, f16, f16, index 
      case 0 {
        %7 = util.call @e4(%1#4) : (f16) -> index
        scf.yield %1#3, %1#0, %arg2, %1#0, %7 : f16, f16, f16, f16, index
      }
      case 1 {
        %c2 = arith.constant 2 : index
        %cst_1 = arith.constant 1.270000e+02 : f16
        %cst_2 = arith.constant 3.000000e+00 : f16
        scf.yield %1#0, %1#0, %cst_1, %cst_2, %c2 : f16, f16, f16, f16, index
      }
      default {
        %cst_1 = arith.constant 0xFC00 : f16
        %cst_2 = arith.constant 1.500000e+00 : f16
        %7 = arith.maxnumf %cst_1, %cst_2 fastmath<nnan> : f16
        %cst_3 = arith.constant 5.960460e-08 : f16
        %8 = arith.maxnumf %7, %cst_3 fastmath<nnan> : f16
        %cst_4 = arith.constant 0.000000e+00 : f16
        %cst_5 = arith.constant -9.997550e-02 : f16
        %9 = arith.maxnumf %cst_4, %cst_5 fastmath<ninf> : f16
        %cst_6 = arith.constant -5.960460e-08 : f16
        %10 = arith.maxnumf %9, %cst_6 fastmath<ninf> : f16
        %cst_7 = arith.constant -6.550400e+04 : f16
        %cst_8 = arith.constant 0x7C00 : f16
        %11 = arith.maxnumf %cst_7, %cst_8 : f16
        %cst_9 = arith.constant -1.500000e+00 : f16
        %12 = arith.maxnumf %11, %cst_9 : f16
        %cst_10 = arith.constant 0.000000e+00 : f16
        %cst_11 = arith.constant 0.000000e+00 : f16
        %13 = arith.maxnumf %cst_10, %cst_11 fastmath<nnan> : f16
        %cst_12 = arith.constant 0xFC00 : f16
        %cst_13 = arith.constant -6.550400e+04 : f16
        %14 = arith.maxnumf %cst_12, %cst_13 : f16
        %15 = arith.addf %13, %8 : f16
        scf.yield %14, %15, %12, %10, %5 : f16, f16, f16, f16, index
      }
      scf.yield %6#4, %6#3, %6#2, %6#1, %6#0 : index, f16, f16, f16, f16
    }
    %cst = arith.constant -1.000000e+00 : f16
    %c-1 = arith.constant -1 : index
    %3 = call_indirect %0(%cst, %c-1) : (f16, index) -> index
    %4 = arith.xori %3, %1#2 : index
    return %4, %2#4, %2#3, %2#2, %2#1, %2#0 : index, f16, f16, f16, f16, index
  }
}
