#include "terminal.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <set>
#include <system_error>
#include <utility>
#include <verbatim/error.hpp>
#include <verbatim/utf8.hpp>

#include "field_watch.hpp"
#include "flags.hpp"

namespace verbatim::cli {
namespace {

constexpr std::size_t buffer_size = std::size_t{1} << 16U;

std::string& buffer() {
  static std::string pending;
  return pending;
}

// Returns 0, or the error.
int write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = ::write(descriptor, bytes.data(), bytes.size());
    if (count >= 0) {
      bytes.remove_prefix(count);
    } else if (errno == EAGAIN) {
      pollfd writable{descriptor, POLLOUT, 0};
      ::poll(&writable, 1, -1);
    } else if (errno != EINTR) {
      return errno;
    }
  }
  return 0;
}

void write_output(std::string_view bytes) {
  const int error = write_all(STDOUT_FILENO, bytes);
  if (error == EPIPE) throw ClosedPipe{};
  if (error != 0) {
    throw Error(ErrorKind::io, "output",
                "cannot write to standard output: " + std::system_category().message(error));
  }
}

// The length of the printable character at the start of `text`, or 0.
std::size_t printable_length(std::string_view text) {
  const auto [code, size] = character_at(text, 0);
  const bool is_control = code < ' ' || (code >= 0x7F && code <= 0x9F);
  return is_control ? 0 : size;
}

}  // namespace

void print(std::string_view bytes) {
  const bool is_long = bytes.size() > buffer_size / 8;  // Not worth copying.
  if (is_long || buffer().size() + bytes.size() > buffer_size) flush_output();
  if (is_long) return write_output(bytes);
  buffer() += bytes;
}

void append_json_line(const Record& record, std::string& out) {
  note_fields(record);
  const std::optional<Record> spelled = spell_remedies(record, &as_flag);
  append_json(spelled ? *spelled : record, out);
  out += '\n';
}

void print_record(const Record& record) {
  std::string line;
  append_json_line(record, line);
  print(line);
}

void flush_output() { write_output(std::exchange(buffer(), std::string())); }

std::string printable(std::string_view text) {
  std::string shown;
  while (!text.empty()) {
    const std::size_t length = printable_length(text);
    const char c = text.front();
    shown += length != 0 ? text.substr(0, length)
             : c == '\n' ? "\\n"
             : c == '\r' ? "\\r"
             : c == '\t'
                 ? "\\t"
                 : std::string_view(fmt::format("\\x{:02x}", static_cast<unsigned char>(c)));
    text.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return shown;
}

std::string as_shown(std::string_view bytes) {
  if (::isatty(STDOUT_FILENO) != 1) return std::string(bytes);
  std::string shown;
  while (!bytes.empty()) {
    const std::string_view stretch = bytes.substr(0, bytes.find_first_of("\n\t"));
    const std::string_view kept = bytes.substr(stretch.size(), 1);
    shown.append(printable(stretch)).append(kept);
    bytes.remove_prefix(stretch.size() + kept.size());
  }
  return shown;
}

void print_bytes(std::string_view bytes) {
  if (::isatty(STDOUT_FILENO) != 1) return print(bytes);
  print(as_shown(bytes));
}

void say(std::string_view message) {
  write_all(STDERR_FILENO, printable(spell_remedies(message, &as_flag)) + '\n');
}

void complain(std::string_view message) { say(fmt::format("verbatim: {}", message)); }

void complain(std::string_view subject, std::string_view message) {
  complain(fmt::format("{}: {}", subject, message));
}

void warn(std::string_view source, const std::vector<Warning>& warnings) {
  for (const auto& [code, message, span, part] : warnings) {
    const std::string place =
        part ? fmt::format("{} to {} of {}", part->start, part->end, part->name)
             : fmt::format("{} to {}", span.start, span.end);
    complain(source, fmt::format("warning: {} (bytes {})", message, place));
  }
}

std::string warning_codes(const Record& record) {
  const Value* warnings = record.find("warnings");
  if (warnings == nullptr) return {};
  std::set<std::string> codes;
  for (const Value& warning : warnings->list()) codes.insert(warning["code"].string());
  return fmt::format("  (warnings: {})", fmt::join(codes, ", "));
}

bool is_terminal(int descriptor) {
  const char* terminal = std::getenv("TERM");
  return ::isatty(descriptor) == 1 && (terminal == nullptr || std::string_view(terminal) != "dumb");
}

std::string whereabouts(const Record& record) {
  std::string words;
  for (const auto& [name, value] : record.fields()) {
    const auto* number = std::get_if<std::int64_t>(&value.variant());
    const auto* text = std::get_if<std::string>(&value.variant());
    if (name == "page" && number != nullptr) words += fmt::format(", page {}", *number);
    if (name == "place" && text != nullptr) words += ", " + *text;
    if (name == "recognized") words += ", read by OCR";
    if (const auto* share = std::get_if<double>(&value.variant()); name == "confidence" && share) {
      words += fmt::format(" with confidence {:.2f}", *share);
    }
  }
  return words;
}

std::string counted(std::uint64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace verbatim::cli
