module {
  func.func @f(%arg0: index) {
    omp.parallel {
      omp.terminator
    ^bb1:  // no predecessors
      %0 = scf.for %arg1 = %arg0 to %arg0 step %arg0 iter_args(%arg2 = %0) -> (i32) {
        "foo.use"(%arg2) : (i32) -> ()
        scf.yield %arg2 : i32
      }
      "foo.use"(%0) : (i32) -> ()
      omp.terminator
    }
    return
  }
}
