subroutine smooth(n, u, v)
  integer :: n, i
  real :: u(0:n + 1), v(n)
  do i = 1, n
    v(i) = 0.25 * (u(i - 1) + u(i + 1)) + 0.5 * u(i)
  end do
end subroutine
