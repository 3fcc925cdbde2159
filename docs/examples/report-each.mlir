func.func private @report(i32)

func.func @report_each(%m: memref<?xi32>) {
  %c0 = arith.constant 0 : index
  %n = memref.dim %m, %c0 : memref<?xi32>
  affine.for %i = 0 to %n {
    %v = affine.load %m[%i] : memref<?xi32>
    func.call @report(%v) : (i32) -> ()
  }
  return
}
