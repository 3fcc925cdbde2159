integer function count_above(m, k)
  integer :: m(4, 3), k, i, j
  count_above = 0
  do j = 1, 3
    do i = 1, 4
      if (m(i, j) > k .and. k > 0) count_above = count_above + 1
    end do
  end do
end function
