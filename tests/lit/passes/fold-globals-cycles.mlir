// Values that define themselves do not stop the pass.
// RUN: assay-opt %s --split-input-file --allow-unregistered-dialect --assay-fold-globals | FileCheck %s

// An op keeps an unreachable block.
// CHECK: scf.for
func.func @f(%n: index) {
  omp.parallel {
    omp.terminator
  ^dead:
    %r = scf.for %i = %n to %n step %n iter_args(%a = %r) -> i32 {
      "foo.use"(%a) : (i32) -> ()
      scf.yield %a : i32
    }
    "foo.use"(%r) : (i32) -> ()
    omp.terminator
  }
  return
}

// -----

// A region lies in a graph region.
// CHECK: vector.extract
func.func @f(%c: i1, %x: i32) {
  %true = arith.constant true
  "foo.graph"() ({
    %v = vector.insert %x, %v[0] : i32 into vector<2xi32>
    scf.if %c {
      %w = scf.if %true -> vector<2xi32> {
        scf.yield %v : vector<2xi32>
      } else {
        scf.yield %v : vector<2xi32>
      }
      %e = vector.extract %w[1] : i32 from vector<2xi32>
      "foo.use"(%e) : (i32) -> ()
    }
    "foo.end"() : () -> ()
  }) : () -> ()
  return
}
