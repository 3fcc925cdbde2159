module @immutability {
  util.global private mutable @once : i32
  util.global private mutable @twice = 1 : i32
  util.global private mutable @viaValue : i32
  util.global private @callback : (i32) -> ()
  func.func private @ask() -> i32
  func.func private @set(%arg0: i32) {
    util.global.store %arg0, @viaValue : i32
    return
  }
  func.func private @helper() -> i32 {
    %once = util.global.load @once : i32
    %c-1_i32 = arith.constant -1 : i32
    %0 = arith.cmpi ne, %once, %c-1_i32 : i32
    %1:2 = scf.if %0 -> (index, i1) {
      %c9223372036854775807 = arith.constant 9223372036854775807 : index
      %c-7 = arith.constant -7 : index
      %4 = index.add %c9223372036854775807, %c-7
      scf.yield %4, %0 : index, i1
    } else {
      %4:2 = util.call @f0(%0, %0) : (i1, i1) -> (index, i1)
      scf.yield %4#0, %4#1 : index, i1
    }
    %false = arith.constant false
    %2 = index.casts %false : i1 to index
    %c3 = arith.constant 3 : index
    %3 = index.maxs %2, %1#0
    return %once : i32
  }
  util.initializer {
    %0 = func.call @helper() : () -> i32
    %1 = func.call @ask() : () -> i32
    util.global.store %1, @once : i32
    %f = func.constant @set : (i32) -> ()
    util.global.store %f, @callback : (i32) -> ()
    util.return
  }
  func.func @get(%arg0: i32) -> (i32, i32, i32) {
    %viaValue = util.global.load @viaValue : i32
    %callback = util.global.load @callback : (i32) -> ()
    call_indirect %callback(%arg0) : (i32) -> ()
    %once = util.global.load @once : i32
    %twice = util.global.load @twice : i32
    return %once, %twice, %viaValue : i32, i32, i32
  }
  util.func private @f0(%arg0: i1, %arg1: i1) -> (index, i1) {
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    %c65 = arith.constant 65 : index
    %c1 = arith.constant 1 : index
    %0:2 = scf.for %arg2 = %c0 to %c0_0 step %c65 iter_args(%arg3 = %arg1, %arg4 = %c1) -> (i1, index) {
      %c1_1 = arith.constant 1 : index
      %1 = index.sub %c1_1, %c1_1
      scf.yield %arg3, %1 : i1, index
    }
    util.return %0#1, %0#0 : index, i1
  }
}
