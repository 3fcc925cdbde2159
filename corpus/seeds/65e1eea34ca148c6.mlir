#set = affine_set<(d0) : (-(d0 - 1) - 2 >= 0)>
module {
  func.func @unprintable_constraint(%arg0: i8, %arg1: i8) -> i8 {
    %idx-9223372036854775808 = index.constant -9223372036854775808
    %0 = affine.if #set(%idx-9223372036854775808) -> i8 {
      affine.yield %arg0 : i8
    } else {
      affine.yield %arg1 : i8
    }
    return %0 : i8
  }
}
