module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32 : i32>} {
  func.func @narrow_layout() -> (i64, i1, f64, i64) {
    %c4294967301 = arith.constant 4294967301 : index
    %cst = arith.constant 0x7FF8000000000000 : f64
    %0 = arith.cmpf true, %cst, %cst : f64
    %cst_0 = arith.constant 0x7FF8000000000053 : f64
    %cst_1 = arith.constant 0x7FF8000000000000 : f64
    %1 = arith.mulf %cst_0, %cst_1 : f64
    %2 = arith.mulf %1, %cst_1 : f64
    %3 = arith.minimumf %2, %cst_1 : f64
    %4 = arith.minimumf %2, %3 : f64
    %5 = arith.index_cast %c4294967301 : index to i64
    return %5, %0, %4, %5 : i64, i1, f64, i64
  }
}
