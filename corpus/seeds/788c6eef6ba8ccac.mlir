module {
  func.func private @e0(i32, i32)
  func.func private @f1() -> i32 {
    %c1_i32 = arith.constant 1 : i32
    %0 = index.castu %c1_i32 : i32 to index
    %1 = index.casts %0 : index to i1
    %c2147483647_i32 = arith.constant 2147483647 : i32
    return %c2147483647_i32 : i32
  }
  func.func private @f2() -> i32 {
    %c-3_i32 = arith.constant -3 : i32
    %0 = index.castu %c-3_i32 : i32 to index
    %1 = index.casts %0 : index to i32
    return %1 : i32
  }
  func.func private @f3(%arg0: i32) -> (i1, index, i32, i32, i1, i32) {
    %0 = index.casts %arg0 : i32 to index
    %1 = index.castu %0 : index to i1
    %2 = call @f1() : () -> i32
    %c-1670552289_i32 = arith.constant -1670552289 : i32
    %3 = index.casts %c-1670552289_i32 : i32 to index
    %4 = index.castu %3 : index to i32
    %c-2147483647_i32 = arith.constant -2147483647 : i32
    %5 = index.castu %c-2147483647_i32 : i32 to index
    %6 = call @f1() {no_inline} : () -> i32
    %7 = index.castu %6 : i32 to index
    %8 = index.castu %7 : index to i1
    %c-2147483648_i32 = arith.constant -2147483648 : i32
    return %8, %5, %4, %2, %1, %c-2147483648_i32 : i1, index, i32, i32, i1, i32
  }
  util.initializer {
    %c-2147483648_i32 = arith.constant -2147483648 : i32
    %c2147483647_i32 = arith.constant 2147483647 : i32
    func.call @e0(%c-2147483648_i32, %c2147483647_i32) {no_inline} : (i32, i32) -> ()
    %c7_i32 = arith.constant 7 : i32
    %0 = index.castu %c7_i32 : i32 to index
    %1 = index.casts %0 : index to i32
    %c-4297349452668204824 = arith.constant -4297349452668204824 : index
    %2 = arith.cmpi sle, %0, %c-4297349452668204824 : index
    %3:6 = scf.if %2 -> (() -> i32, i32, i1, i32, i32, index) {
      %f = func.constant @f1 : () -> i32
      %f_0 = func.constant @f2 : () -> i32
      %c0 = arith.constant 0 : index
      %4 = arith.cmpi uge, %0, %c0 : index
      %5 = arith.select %4, %f, %f_0 : () -> i32
      scf.yield %5, %1, %2, %1, %1, %0 : () -> i32, i32, i1, i32, i32, index
    } else {
      %4:6 = func.call @f3(%1) : (i32) -> (i1, index, i32, i32, i1, i32)
      %5 = arith.xori %4#4, %4#0 : i1
      %f = func.constant @f1 : () -> i32
      scf.yield %f, %4#5, %5, %4#3, %4#2, %4#1 : () -> i32, i32, i1, i32, i32, index
    }
    util.return
  }
  func.func @f4(%arg0: i32, %arg1: i1) -> (i32, index, index, i32, index, index) {
    %0 = index.castu %arg0 : i32 to index
    %1 = index.casts %0 : index to i1
    %2 = index.casts %arg0 : i32 to index
    %3 = index.castu %arg0 : i32 to index
    %4 = index.castu %3 : index to i32
    %c-2147483648_i32 = arith.constant -2147483648 : i32
    %5 = index.casts %c-2147483648_i32 : i32 to index
    %false = arith.constant false
    %6:6 = scf.if %false -> (index, index, i32, index, index, i32) {
      %7 = index.castu %4 : i32 to index
      %c-2147483648_i32_0 = arith.constant -2147483648 : i32
      %8 = index.castu %c-2147483648_i32_0 : i32 to index
      %c5 = arith.constant 5 : index
      %c4357900730459331962 = arith.constant 4357900730459331962 : index
      %c1452633576819777319 = arith.constant 1452633576819777319 : index
      %c3 = arith.constant 3 : index
      %9 = arith.andi %2, %c3 : index
      %10 = arith.ori %9, %c1452633576819777319 : index
      %c64 = arith.constant 64 : index
      %11:5 = scf.for %arg2 = %c5 to %c4357900730459331962 step %10 iter_args(%arg3 = %8, %arg4 = %7, %arg5 = %4, %arg6 = %3, %arg7 = %c64) -> (index, index, i32, index, index) {
        %12 = arith.muli %arg2, %5 : index
        %c0 = arith.constant 0 : index
        %13 = arith.addi %12, %c0 : index
        %14 = index.castu %arg0 : i32 to index
        %15 = func.call @f2() : () -> i32
        scf.yield %arg4, %arg3, %15, %14, %13 : index, index, i32, index, index
      }
      scf.yield %11#4, %11#3, %11#2, %11#1, %11#0, %4 : index, index, i32, index, index, i32
    } else {
      %7:4 = scf.if %arg1 -> (i32, index, i32, i32) {
        %c128 = arith.constant 128 : index
        %9 = arith.cmpi sle, %2, %c128 : index
        %10:3 = scf.if %9 -> (i32, index, i32) {
          %c-1_i32 = arith.constant -1 : i32
          %11 = index.castu %c-1_i32 : i32 to index
          %12 = index.castu %11 : index to i32
          %c0 = arith.constant 0 : index
          %c2_i32 = arith.constant 2 : i32
          scf.yield %12, %c0, %c2_i32 : i32, index, i32
        } else {
          %11 = index.castu %4 : i32 to index
          %c1_i32 = arith.constant 1 : i32
          %c-2147483647_i32 = arith.constant -2147483647 : i32
          scf.yield %c1_i32, %11, %c-2147483647_i32 : i32, index, i32
        }
        scf.yield %10#2, %10#1, %10#0, %10#0 : i32, index, i32, i32
      } else {
        %9 = ub.poison : i32
        %c0_i32 = arith.constant 0 : i32
        scf.yield %c0_i32, %2, %4, %9 : i32, index, i32, i32
      }
      %8 = arith.xori %7#2, %7#0 : i32
      scf.yield %7#1, %2, %8, %2, %2, %7#3 : index, index, i32, index, index, i32
    }
    return %6#5, %6#4, %6#3, %6#2, %6#1, %6#0 : i32, index, index, i32, index, index
  }
}
