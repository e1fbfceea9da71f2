#include "archive/gzip_members.hpp"

#include <fmt/core.h>

namespace verbatim {

std::size_t GzipMembers::read(char* into, std::size_t size) {
  std::size_t written = 0;
  while (written == 0 && !damage_) {
    if (!in_member_) {
      input_.skip_any_of({"\0", 1});  // Padding, as tape leaves it.
      if (input_.peek().empty()) return 0;
      begin_member();
    }
    std::string_view ahead = input_.peek();
    const std::size_t offered = ahead.size();
    written = inflater_.inflate(ahead, into, size);
    input_.skip(offered - ahead.size());
    output_size_ += written;

    const auto fail = [&](std::string_view cause, std::uint64_t doubtful_from) {
      damage_ = {fmt::format("the gzip member at byte {} is {}", member_in_input_, cause),
                 doubtful_from};
    };
    if (inflater_.state() == Inflater::State::ended) {
      in_member_ = false;
    } else if (inflater_.state() == Inflater::State::damaged) {
      fail(fmt::format("corrupt ({})", inflater_.damage()), member_in_output_);
    } else if (offered == 0 && written == 0) {
      fail("cut short", output_size_);
    }
  }
  return written;
}

void GzipMembers::resume() {
  // Before it failed, zlib may have read on into the members that follow.
  input_.go_back_to(member_in_input_ + 1);
  input_.skip_to(gzip_magic);
  in_member_ = false;
  damage_.reset();
}

void GzipMembers::begin_member() {
  inflater_.reset();
  in_member_ = true;
  member_in_input_ = input_.position();
  member_in_output_ = output_size_;
}

}  // namespace verbatim
