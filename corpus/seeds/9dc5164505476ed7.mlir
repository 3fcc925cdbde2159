module {
  util.global public @g0 : index
  util.func public @f1(%arg0: f16, %arg1: index) -> (f16, index, index, index, f16, f16) {
    %c2 = arith.constant 2 : index
    %0 = arith.muli %arg1, %c2 : index
    %cst = arith.constant 0.000000e+00 : f16
    %cst_0 = arith.constant -0.000000e+00 : f16
    %g0 = util.global.load immutable @g0 : index
    %c-9223372036854775807 = arith.constant -9223372036854775807 : index
    %c127 = arith.constant 127 : index
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %1 = arith.muli %c127, %c-9223372036854775808 : index
    %c63 = arith.constant 63 : index
    %2 = index.shrs %1, %c63
    %c0 = arith.constant 0 : index
    %3 = index.shrs %2, %c0
    %cst_1 = arith.constant -2.500000e+00 : f16
    %cst_2 = arith.constant 0.000000e+00 : f16
    %4 = arith.addf %cst_1, %cst_2 fastmath<nsz> : f16
    %cst_3 = arith.constant -6.097560e-05 : f16
    %5 = arith.minimumf %4, %cst_3 : f16
    %cst_4 = arith.constant -5.960460e-08 : f16
    %6 = arith.minimumf %5, %cst_4 : f16
    %c1 = arith.constant 1 : index
    %7 = index.shrs %c127, %c1
    %c32768 = arith.constant 32768 : index
    %c63_5 = arith.constant 63 : index
    %8 = arith.andi %7, %c63_5 : index
    %9 = arith.shrsi %c32768, %8 : index
    %10 = arith.subf %6, %4 : f16
    %11 = arith.muli %9, %3 : index
    %12 = arith.xori %11, %0 : index
    util.return %10, %12, %c-9223372036854775807, %g0, %cst_0, %cst : f16, index, index, index, f16, f16
  }
  util.initializer {
    %c-9223372036854775807 = arith.constant -9223372036854775807 : index
    %c63 = arith.constant 63 : index
    %0 = arith.xori %c-9223372036854775807, %c63 : index
    util.global.store %0, @g0 : index
    util.return
  }
}
