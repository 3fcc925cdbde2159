func.func @f(%x: i32) -> i32 {
  %result = scf.execute_region -> i32 {
    %square = arith.muli %x, %x : i32
    scf.yield %square : i32
  }
  return %result : i32
}
