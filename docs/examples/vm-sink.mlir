vm.module @example {
  vm.func @f(%n: i32) -> i32 {
    %four = vm.const.i32 4
    %shifted = vm.shl.i32 %four, %n : i32
    vm.cond_br %n, ^yes, ^no
  ^yes:
    vm.return %shifted : i32
  ^no:
    vm.return %n : i32
  }
}
