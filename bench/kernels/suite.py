"""Thirty kernels, in the manner of PolyBench and of the layers of ML models. Their bodies have Python's syntax."""
from dataclasses import dataclass

SIZES = {"n": 128, "m": 110, "k": 96, "p": 72, "h": 36, "f": 16, "c": 8, "t": 5, "b": 3}


@dataclass(frozen=True)
class Kernel:
    name: str
    arguments: str
    temporaries: str
    # With loops, this becomes `affine` on memrefs. Without, each line becomes a `linalg` op on tensors, and the
    # last one gives the result.
    body: str

    @property
    def is_affine(self) -> bool:
        return "range(" in self.body


KERNELS = [
    Kernel("gemm", "C[n,m] A[n,k] B[k,m]", "", """
for i in range(n):
    for j in range(m): C[i,j] = C[i,j] * 1.25
    for q in range(k):
        for j in range(m): C[i,j] += 1.5 * A[i,q] * B[q,j]"""),
    Kernel("two-products", "D[n,p] A[n,k] B[k,m] C[m,p]", "T[n,m]", """
for i in range(n):
    for j in range(m):
        T[i,j] = 0.0
        for q in range(k): T[i,j] += A[i,q] * B[q,j]
for i in range(n):
    for j in range(p):
        for q in range(m): D[i,j] += T[i,q] * C[q,j]"""),
    Kernel("atax", "Y[m] A[n,m] X[m]", "T[n]", """
for j in range(m): Y[j] = 0.0
for i in range(n):
    T[i] = 0.0
    for j in range(m): T[i] += A[i,j] * X[j]
    for j in range(m): Y[j] += A[i,j] * T[i]"""),
    Kernel("bicg", "S[m] Q[n] A[n,m] P[m] R[n]", "", """
for j in range(m): S[j] = 0.0
for i in range(n): Q[i] = 0.0
for i in range(n):
    for j in range(m):
        S[j] += R[i] * A[i,j]
        Q[i] += A[i,j] * P[j]"""),
    Kernel("gemver", "A[n,n] X[n] W[n] U[n] V[n]", "", """
for i in range(n):
    for j in range(n): A[i,j] += U[i] * V[j]
for i in range(n):
    for j in range(n): X[i] += 1.25 * A[j,i] * V[j]
for i in range(n):
    for j in range(n): W[i] += 1.5 * A[i,j] * X[j]"""),
    Kernel("gesummv", "Y[n] A[n,n] B[n,n] X[n]", "T[n]", """
for i in range(n):
    T[i] = 0.0
    Y[i] = 0.0
    for j in range(n):
        T[i] += A[i,j] * X[j]
        Y[i] += B[i,j] * X[j]
    Y[i] = 1.5 * T[i] + 1.25 * Y[i]"""),
    Kernel("syrk", "C[n,n] A[n,k]", "", """
for i in range(n):
    for j in range(i + 1):
        for q in range(k): C[i,j] += A[i,q] * A[j,q]"""),
    Kernel("trmm", "B[k,m] A[k,k]", "", """
for i in range(k):
    for j in range(m):
        for q in range(i + 1, k): B[i,j] += A[q,i] * B[q,j]
        B[i,j] = 0.5 * B[i,j]"""),
    Kernel("triangular-solve", "X[n] L[n,n] B[n]", "", """
for i in range(n):
    X[i] = B[i]
    for j in range(i): X[i] = X[i] - L[i,j] * X[j] * 0.0625
    X[i] = X[i] / (L[i,i] + 4.0)"""),
    Kernel("doitgen", "A[f,h,p] C[p,p]", "S[p]", """
for r in range(f):
    for q in range(h):
        for i in range(p):
            S[i] = 0.0
            for j in range(p): S[i] += A[r,q,j] * C[j,i]
        for i in range(p): A[r,q,i] = S[i]"""),
    Kernel("covariance", "C[k,k] D[n,k]", "M[k]", """
for j in range(k):
    M[j] = 0.0
    for i in range(n): M[j] += D[i,j]
for i in range(n):
    for j in range(k): D[i,j] = D[i,j] - M[j] / 128.0
for i in range(k):
    for j in range(i, k):
        for q in range(n): C[i,j] += D[q,i] * D[q,j]"""),
    Kernel("jacobi-1d", "A[n] B[n]", "", """
for s in range(t):
    for i in range(1, n - 1): B[i] = (A[i-1] + A[i] + A[i+1]) * 0.25
    for i in range(1, n - 1): A[i] = (B[i-1] + B[i] + B[i+1]) * 0.25"""),
    Kernel("heat-3d", "B[h,h,h] A[h,h,h]", "", """
for i in range(1, h - 1):
    for j in range(1, h - 1):
        for q in range(1, h - 1):
            B[i,j,q] = A[i+1,j,q] + A[i-1,j,q] + A[i,j+1,q] + A[i,j-1,q] + A[i,j,q+1] - 5.0 * A[i,j,q]"""),
    Kernel("fdtd", "H[n,m] X[n,m] Y[n,m]", "", """
for s in range(t):
    for i in range(1, n):
        for j in range(m): Y[i,j] = Y[i,j] - 0.5 * (H[i,j] - H[i-1,j])
    for i in range(n):
        for j in range(1, m): X[i,j] = X[i,j] - 0.5 * (H[i,j] - H[i,j-1])
    for i in range(n - 1):
        for j in range(m - 1): H[i,j] = H[i,j] - 0.75 * (X[i,j+1] - X[i,j] + Y[i+1,j] - Y[i,j])"""),
    Kernel("blur", "B[n,m] A[n+2,m+2]", "T[n+2,m]", """
for i in range(n + 2):
    for j in range(m): T[i,j] = A[i,j] + A[i,j+1] + A[i,j+2]
for i in range(n):
    for j in range(m): B[i,j] = (T[i,j] + T[i+1,j] + T[i+2,j]) / 9.0"""),

    Kernel("linear", "X[n,k] W[m,k] B[m]", "Y[n,m]", """
Y[i,j] = B[j]
Y[i,j] += X[i,q] * W[j,q]"""),
    Kernel("mlp", "X[p,k] U[k,m] V[m,h]", "S[p,m] R[p,m] Y[p,h]", """
S[i,j] = 0.0
S[i,j] += X[i,q] * U[q,j]
R[i,j] = max(S[i,j], 0.0)
Y[i,j] = 0.0
Y[i,j] += R[i,q] * V[q,j]"""),
    Kernel("batch-matmul", "A[b,p,k] B[b,k,h]", "Y[b,p,h]", """
Y[s,i,j] = 0.0
Y[s,i,j] += A[s,i,q] * B[s,q,j]"""),
    Kernel("attention-scores", "Q[p,h] K[k,h] M[p,k]", "S[p,k] Y[p,k]", """
S[i,j] = 0.0
S[i,j] += Q[i,q] * K[j,q]
Y[i,j] = S[i,j] * 0.125 + M[i,j]"""),
    Kernel("softmax", "X[n,m]", "M[n] E[n,m] S[n] Y[n,m]", """
M[i] = -1e30
M[i] = max(M[i], X[i,j])
E[i,j] = exp(X[i,j] - M[i])
S[i] = 0.0
S[i] += E[i,j]
Y[i,j] = E[i,j] / S[i]"""),
    Kernel("layer-norm", "X[n,m] G[m]", "M[n] D[n,m] V[n] Y[n,m]", """
M[i] = 0.0
M[i] += X[i,j]
D[i,j] = X[i,j] - M[i] / 110.0
V[i] = 0.0
V[i] += D[i,j] * D[i,j]
Y[i,j] = D[i,j] * rsqrt(V[i] + 0.001) * G[j]"""),
    Kernel("rms-norm", "X[b,p,k] G[k]", "S[b,p] Y[b,p,k]", """
S[s,i] = 0.0
S[s,i] += X[s,i,j] * X[s,i,j]
Y[s,i,j] = X[s,i,j] / sqrt(S[s,i] + 0.001) * G[j]"""),
    Kernel("batch-norm", "X[b,h,h,f] M[f] V[f] B[f]", "D[b,h,h,f] Y[b,h,h,f]", """
D[s,x,y,j] = (X[s,x,y,j] - M[j]) * rsqrt(V[j] * V[j] + 0.5)
Y[s,x,y,j] = max(D[s,x,y,j] + B[j], 0.0)"""),
    Kernel("gelu", "X[n,m] B[m]", "S[n,m] T[n,m] Y[n,m]", """
S[i,j] = X[i,j] + B[j]
T[i,j] = tanh(0.8 * (S[i,j] + 0.045 * S[i,j] * S[i,j] * S[i,j]))
Y[i,j] = 0.5 * S[i,j] * (1.0 + T[i,j])"""),
    Kernel("gated-unit", "X[p,k] U[k,h] V[k,h]", "A[p,h] G[p,h] Y[p,h]", """
A[i,j] = 0.0
A[i,j] += X[i,q] * U[q,j]
G[i,j] = 0.0
G[i,j] += X[i,q] * V[q,j]
Y[i,j] = A[i,j] * G[i,j] / (1.0 + exp(0.0 - G[i,j]))"""),
    Kernel("convolution", "R[h,h,f] X[h+2,h+2,c] W[3,3,c,f]", "Y[h,h,f]", """
Y[x,y,j] = R[x,y,j]
Y[x,y,j] += X[x+u,y+v,q] * W[u,v,q,j]"""),
    Kernel("depthwise-convolution", "R[n,k] X[n+4,k] W[5,k]", "S[n,k] Y[n,k]", """
S[x,j] = 0.0
S[x,j] += X[x+u,j] * W[u,j]
Y[x,j] = S[x,j] + R[x,j]"""),
    Kernel("pooling", "R[p,k] X[2*p,k]", "M[p,k] Y[p,k]", """
M[x,j] = max(X[2*x,j], X[2*x+1,j])
Y[x,j] = M[x,j] - R[x,j]"""),
    Kernel("transposed-residual", "X[n,m] R[m,n]", "T[m,n] Y[m,n]", """
T[j,i] = X[i,j]
Y[j,i] = T[j,i] * 0.5 + R[j,i]"""),
    Kernel("squeeze-excite", "X[h,h,k] W[k,k]", "S[k] G[k] Y[h,h,k]", """
S[j] = 0.0
S[j] += X[x,y,j]
G[j] = 0.0
G[j] += S[q] * W[q,j]
Y[x,y,j] = X[x,y,j] * tanh(G[j] / 4096.0)"""),
]
