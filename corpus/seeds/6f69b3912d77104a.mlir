#extern = #ml_program.extern
module @ml_program {
  ml_program.global private mutable @four(4 : i32) : i32
  ml_program.global private mutable @given(#extern) : i32
  ml_program.global private mutable @unread(0 : i32) : i32
  func.func @get(%arg0: i32) -> (i32, i32) {
    %four = ml_program.global_load @four : i32
    %given = ml_program.global_load @given : i32
    ml_program.global_store @unread = %arg0 : i32
    return %four, %given : i32, i32
  }
}
