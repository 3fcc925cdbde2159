module {
  ml_program.global private mutable @g(0 : i32) : i32
  module @inner {
    func.func @set(%arg0: i32) {
      ml_program.global_store @g = %arg0 : i32
      return
    }
  }
  func.func @get() -> i32 {
    %g = ml_program.global_load @g : i32
    return %g : i32
  }
}
