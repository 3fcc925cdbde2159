// A pass that misbehaves on the middle case gets its verdict there, and the last case is checked
// all the same.

// DEFINE: %{check} = assay check %s %{bad}

// RUN: exits 1 %{check} --passes=bad-value | FileCheck %s --check-prefixes=ALL,VALUE
// RUN: exits 1 %{check} --passes=bad-poison | FileCheck %s --check-prefixes=ALL,POISON
// RUN: exits 1 %{check} --passes=bad-invalid,bad-abort | FileCheck %s --check-prefixes=ALL,INVALID
// RUN: exits 3 %{check} --passes=cse,bad-refuse | FileCheck %s --check-prefixes=ALL,REFUSE
// RUN: exits 1 %{check} --passes=bad-segfault | FileCheck %s --check-prefixes=ALL,SEGFAULT
// RUN: exits 1 %{check} --passes=bad-abort | FileCheck %s --check-prefixes=ALL,ABORT
// RUN: exits 1 %{check} --passes=bad-exit | FileCheck %s --check-prefixes=ALL,EXIT
// RUN: exits 1 %{check} --passes=bad-overflow | FileCheck %s --check-prefixes=ALL,OVERFLOW
// RUN: exits 1 %{check} --passes=bad-memory --transform-memory=64 \
// RUN:   | FileCheck %s --check-prefixes=ALL,MEMORY
// RUN: exits 1 %{check} --passes=bad-hang --transform-time=1.5 \
// RUN:   | FileCheck %s --check-prefixes=ALL,HANG

// What a pass prints reaches neither stream.
// RUN: exits 0 %{check} --passes=bad-chatter --json > %t.json 2>&1
// RUN: %{python} -m json.tool %t.json | FileCheck %s --check-prefix=CHATTER
// CHATTER-COUNT-4: "verdict": "proved"

// ALL: {{^}}proved {{.*}}check-bad-passes.mlir:[[@LINE+1]]
func.func @first() {
  return
}

// -----

func.func @second(%a: i8, %b: i8) -> i8 {
  %0 = arith.subi %a, %b : i8
  return %0 : i8
}
// VALUE-NEXT:    {{^}}wrong {{.*}}.mlir:[[@LINE-4]]
// VALUE:           kind: value
// VALUE-NEXT:    check-bad-passes.mlir:{{3[23]}}:{{[0-9]+}}: error:
// POISON-NEXT:   {{^}}wrong
// POISON:          kind: more poison
// INVALID-NEXT:  {{^}}invalid {{.*}}: bad-invalid left invalid IR: operand #0 does not dominate
// INVALID-NEXT:    check-bad-passes.mlir:[[@LINE-9]]:8: error: operand #0 does not dominate
// REFUSE-NEXT:   {{^}}unknown {{.*}}: bad-refuse signalled failure: subtraction is not supported
// SEGFAULT-NEXT: {{^}}crash {{.*}}: the transform died of signal 11
// SEGFAULT-NEXT:   last words
// SEGFAULT:        BadPasses.so+0x
// ABORT-NEXT:    {{^}}crash {{.*}}: the transform died of signal 6
// EXIT-NEXT:     {{^}}crash {{.*}}: the transform exited with status 0
// OVERFLOW-NEXT: {{^}}crash {{.*}}: the transform died of signal 11
// OVERFLOW-NEXT:   #0 BadPasses.so+0x
// MEMORY-NEXT:   {{^}}crash {{.*}}: the transform ran past its limit of 64 MiB
// HANG-NEXT:     {{^}}hang {{.*}}: the transform ran past its limit of 1.5 s

// -----

// ALL: {{^}}proved {{.*}}check-bad-passes.mlir:[[@LINE+2]]
// ALL-NEXT: {{^}}3 cases: 2 proved, 1 {{wrong|invalid|unknown|crash|hang}}; 2 unchanged
func.func @third() {
  return
}
