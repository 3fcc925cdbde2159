#sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : dense, d1 : compressed) }>
module {
  util.global private mutable @g = 4 : i32
  util.func public @keep() -> (i32, memref<?xf32>) {
    %ptr_g = util.global.address @g : !util.ptr<i32>
    %g = util.global.load @g : i32
    %cst = arith.constant dense<-1.000000e+00> : tensor<4x4xf32>
    %0 = sparse_tensor.convert %cst : tensor<4x4xf32> to tensor<4x4xf32, #sparse>
    %1 = sparse_tensor.values %0 : tensor<4x4xf32, #sparse> to memref<?xf32>
    util.global.store.indirect %g, %ptr_g : i32 -> !util.ptr<i32>
    util.return %g, %1 : i32, memref<?xf32>
  }
}
