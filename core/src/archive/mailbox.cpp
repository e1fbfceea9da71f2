#include "archive/mailbox.hpp"

#include <algorithm>

#include "source/spool.hpp"

namespace verbatim {
namespace {

constexpr std::size_t look_ahead = 2048;  // Two lines of the greatest length that mail allows.

// After "From " it has a sender and the time of delivery, which prose that starts so seldom has; or
// a dash or nothing in their place, as Thunderbird has written it.
bool is_envelope(std::string_view line) {
  line.remove_prefix(std::string_view("From ").size());
  return line.find_first_not_of(" \t\r") == std::string_view::npos ||
         line.find_first_of("0123456789-@") != std::string_view::npos;
}

class Mailbox : public Members {
 public:
  explicit Mailbox(InputBuffer input) : input_(std::move(input)) {}

  std::optional<Member> next(UnpackBudget& budget) override {
    if (!input_.skip_to("\n")) return std::nullopt;
    input_.skip(1);
    budget.count_member();
    Spool message;
    while (true) {
      const std::string_view ahead = input_.peek(look_ahead);
      // The empty line before the next message is the mailbox's own.
      const std::size_t empty = ahead.starts_with("\r\n") ? 2 : ahead.starts_with('\n') ? 1 : 0;
      if (ahead.size() == empty || starts_as_mailbox(ahead.substr(empty))) {
        input_.skip(empty);
        break;
      }
      // A line that would start a message is written with one more ">".
      const std::size_t quotes = std::min(ahead.find_first_not_of('>'), ahead.size());
      if (quotes > 0 && ahead.substr(quotes).starts_with("From ")) input_.skip(1);
      copy_line(message);
    }
    budget.count_bytes(message.size());
    return Member{std::to_string(++count_) + ".eml",
                  std::move(message).finish({}, budget.limits())};
  }

 private:
  void copy_line(Spool& message) {
    for (std::string_view ahead = input_.peek(); !ahead.empty(); ahead = input_.peek()) {
      const std::string_view piece = ahead.substr(0, std::min(ahead.find('\n'), ahead.size()) + 1);
      message.append(piece);
      input_.skip(piece.size());
      if (piece.ends_with('\n')) return;
    }
  }

  InputBuffer input_;
  std::uint64_t count_ = 0;
};

}  // namespace

bool starts_as_mailbox(std::string_view bytes) {
  if (!bytes.starts_with("From ")) return false;
  const std::string_view start = bytes.substr(0, look_ahead);
  const std::size_t end = start.find('\n');
  if (end == std::string_view::npos || !is_envelope(start.substr(0, end))) return false;
  const std::size_t colon = start.find_first_of(": \t\r\n", end + 1);
  return colon != std::string_view::npos && colon > end + 1 && start[colon] == ':';
}

std::unique_ptr<Members> messages_of(InputBuffer mailbox) {
  return std::make_unique<Mailbox>(std::move(mailbox));
}

}  // namespace verbatim
