subroutine matvec(m, n, a, x, y)
  integer :: m, n, i, j
  double precision :: a(m, n), x(n), y(m)
  do i = 1, m
    y(i) = 0d0
    do j = 1, n
      y(i) = y(i) + a(i, j) * x(j)
    end do
  end do
end subroutine
