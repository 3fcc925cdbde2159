#set = affine_set<(d0) : (-(d0 - 1) - 2 >= 0)>
module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32 : i32>} {
  func.func @narrow_layout() -> (i64, i1) {
    %c4294967301 = arith.constant 4294967301 : index
    %c4294967301_0 = arith.constant 4294967301 : index
    %0 = arith.index_cast %c4294967301 : index to i64
    %idx-6976937511380334890 = index.constant -6976937511380334890
    %1 = index.minu %c4294967301, %idx-6976937511380334890
    %idx-6976937511380334890_1 = index.constant -6976937511380334890
    %2 = arith.ori %1, %idx-6976937511380334890_1 : index
    %idx-27556252843219509 = index.constant -27556252843219509
    %3 = arith.ori %2, %idx-27556252843219509 : index
    %idx-3281048764303244209 = index.constant -3281048764303244209
    %4 = index.cmp ugt(%3, %idx-3281048764303244209)
    %idx9223372036854775807 = index.constant 9223372036854775807
    %5 = index.cmp sle(%c4294967301_0, %idx9223372036854775807)
    %6:2 = scf.if %5 -> (i1, i64) {
      %c64_i64 = arith.constant 64 : i64
      %8 = arith.minui %0, %c64_i64 : i64
      %c-9223372036854775808_i64 = arith.constant -9223372036854775808 : i64
      %9 = arith.minsi %8, %c-9223372036854775808_i64 : i64
      %c64_i64_2 = arith.constant 64 : i64
      %c0 = arith.constant 0 : index
      %10 = arith.addi %3, %c0 : index
      %c1 = arith.constant 1 : index
      %c1_3 = arith.constant 1 : index
      %11:3 = scf.for unsigned %arg0 = %3 to %10 step %c1 iter_args(%arg1 = %0, %arg2 = %c64_i64_2, %arg3 = %c1_3) -> (i64, i64, index) {
        %c-1 = arith.constant -1 : index
        %c0_6 = arith.constant 0 : index
        %22 = arith.cmpi sgt, %c-1, %c0_6 : index
        %23 = arith.cmpi sge, %arg1, %9 : i64
        %24 = arith.andi %22, %23 : i1
        %25 = scf.if %24 -> (index) {
          %c-9223372036854775808_7 = arith.constant -9223372036854775808 : index
          %26 = arith.divui %c-9223372036854775808_7, %c-1 : index
          scf.yield %26 : index
        } else {
          %c9223372036854775807 = arith.constant 9223372036854775807 : index
          scf.yield %c9223372036854775807 : index
        }
        scf.yield %arg2, %0, %25 : i64, i64, index
      }
      %c-9223372036854775808 = arith.constant -9223372036854775808 : index
      %12 = arith.addi %c-9223372036854775808, %c-9223372036854775808 : index
      %13 = arith.cmpi ne, %12, %c-9223372036854775808 : index
      %14 = arith.index_cast %13 : i1 to index
      %15 = arith.index_castui %11#2 : index to i1
      %c-6445338032305817155 = arith.constant -6445338032305817155 : index
      %low, %high = arith.mulsi_extended %12, %c-6445338032305817155 : index
      %16 = arith.addi %low, %high : index
      %17 = arith.cmpi ult, %0, %c64_i64_2 : i64
      %18 = arith.shrui %11#1, %0 : i64
      %c-9223372036854775808_i64_4 = arith.constant -9223372036854775808 : i64
      %true = arith.constant true
      %19 = arith.xori %17, %true : i1
      %20 = arith.select %15, %c-9223372036854775808_i64_4, %18 : i64
      %c-9223372036854775808_i64_5 = arith.constant -9223372036854775808 : i64
      %21 = arith.cmpi ne, %20, %c-9223372036854775808_i64_5 : i64
      %c9223372036854775807_i64 = arith.constant 9223372036854775807 : i64
      scf.yield %21, %c9223372036854775807_i64 : i1, i64
    } else {
      scf.yield %4, %0 : i1, i64
    }
    %7 = arith.muli %6#1, %0 : i64
    return %0, %6#0 : i64, i1
  }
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
