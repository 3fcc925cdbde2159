subroutine bubble_sort(n, a)
  integer :: n, a(n), i, j, t
  do i = n - 1, 1, -1
    do j = 1, i
      if (a(j) > a(j + 1)) then
        t = a(j)
        a(j) = a(j + 1)
        a(j + 1) = t
      end if
    end do
  end do
end subroutine
