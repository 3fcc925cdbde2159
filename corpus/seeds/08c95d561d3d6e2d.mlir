module {
  memref.global "private" @status : memref<i32>
  memref.global "private" @ready : memref<i32>
  func.func @declared(%arg0: i32) -> (i32, f32, i16) {
    %0 = memref.get_global @status : memref<i32>
    memref.store %arg0, %0[] : memref<i32>
    %1 = memref.get_global @ready : memref<i32>
    %g0 = util.global.load @g0 : i16
    %c4_i32 = arith.constant 4 : i32
    %2 = arith.cmpi ne, %arg0, %c4_i32 : i32
    %3 = scf.if %2 -> (i16) {
      %c-32768_i16 = arith.constant -32768 : i16
      scf.yield %c-32768_i16 : i16
    } else {
      %c0_i16 = arith.constant 0 : i16
      %9 = arith.addi %g0, %c0_i16 : i16
      scf.yield %9 : i16
    }
    %g1 = util.global.load @g1 : i16
    %c19212_i16 = arith.constant 19212 : i16
    %4 = arith.cmpi ugt, %3, %c19212_i16 : i16
    %5 = scf.if %4 -> (i16) {
      %9 = arith.xori %g1, %3 : i16
      scf.yield %9 : i16
    } else {
      scf.yield %3 : i16
    }
    %6 = memref.load %1[] : memref<i32>
    %c-575461246_i32 = arith.constant -575461246 : i32
    %cst = arith.constant 1.000000e+00 : f32
    %cst_0 = arith.constant -1.000000e+00 : f32
    %7 = arith.subf %cst, %cst_0 fastmath<nnan,nsz> : f32
    %cst_1 = arith.constant 1.000000e+00 : f16
    %8 = arith.extf %cst_1 : f16 to f32
    return %c-575461246_i32, %8, %5 : i32, f32, i16
  }
  util.global private mutable @g0 = 16 : i16
  util.global private mutable @g1 = -2 : i16
}
