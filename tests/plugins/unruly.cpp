// An adapter that misbehaves on demand. It claims a source whose first line is
//
//     unruly WHEN HOW
//
// where WHEN is detect, open, observe or close. The other lines are its text, and the items of
// --unruly-lines. UNRULY_ON_LOAD=HOW makes it misbehave as it is loaded.
#include <sys/socket.h>
#include <unistd.h>
#include <verbatim/plugin.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <random>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

struct verbatim_document {
  std::string_view bytes;
  std::uint64_t most_lines;
  int answers = 0;
};

namespace {

constexpr verbatim_string abi(std::string_view text) { return {text.data(), text.size()}; }
constexpr std::string_view view(verbatim_string text) { return {text.data, text.size}; }

// What the source asks for at this moment, or nothing.
std::string_view how(std::string_view bytes, std::string_view when) {
  const std::string start = "unruly " + std::string(when) + ' ';
  if (!bytes.starts_with(start)) return {};
  return bytes.substr(start.size(), bytes.find('\n') - start.size());
}

[[noreturn]] void hang() {
  std::fprintf(stderr, "hanging in %d\n", ::getpid());
  std::signal(SIGTERM, SIG_IGN);
  while (true) ::pause();
}

// Takes memory until there is none, and then writes to the null pointer as careless C would. It
// gives up at 1 GiB, so that a cap that does not work fails a test and not the machine.
void exhaust_memory(bool throws) {
  constexpr std::size_t piece = 16U << 20U;
  static std::array<char* volatile, 64> pieces;
  for (char* volatile& next : pieces) {
    next = throws ? new char[piece] : static_cast<char*>(std::malloc(piece));
    *next = 1;
  }
}

constexpr int worker_socket = 4;

// Writes a frame of noise, with a true header or without, where the engine expects an answer.
void forge(std::uint64_t seed) {
  std::mt19937 random(seed);
  std::array<std::uint64_t, 8> frame{seed == 0 ? 1 : 0xB7A5ULL << 48U | 56};
  std::generate_n(reinterpret_cast<unsigned char*>(&frame[1]), 56,
                  [&] { return random() % (random() % 8 == 0 ? 256 : 7); });
  ::send(worker_socket, frame.data(), sizeof frame, MSG_NOSIGNAL);
  ::_exit(0);
}

// The ways to take down or pollute a process.
void harm_process(std::string_view how) {
  if (how == "crash") std::raise(SIGSEGV);
  if (how == "abort") std::abort();
  if (how == "throw") throw std::runtime_error("an exception that crosses the boundary");
  if (how == "hang") hang();
  if (how == "freeze") std::raise(SIGSTOP);
  if (how == "exit") std::exit(0);
  if (how == "malloc" || how == "new") exhaust_memory(how == "new");
  if (how == "print") std::printf("a stray line");
  while (how == "print-forever") std::puts("a stray line");
  if (how == "close-socket" && ::close(worker_socket) == 0) hang();
  if (how.starts_with("forge ")) forge(std::stoul(std::string(how.substr(6))));
}

// The faults that only some sources bring out.
void stumble(std::string_view how, std::string_view bytes) {
  if (how == "read-past-end") {
    [[maybe_unused]] const volatile char next = *(bytes.data() + bytes.size());
  }
  if (how == "need-last-line-end" && !bytes.ends_with('\n')) std::abort();
  if (how == "need-short-numbers" && bytes.find("9999999999") != std::string_view::npos) {
    std::abort();
  }
}

verbatim_status push_line(const verbatim_sink* sink, bool as_text, verbatim_span line,
                          std::string_view note) {
  if (as_text) {
    const std::array<verbatim_run, 2> runs{
        {{line, note.data(), static_cast<std::uint32_t>(note.size()),
          note.empty() ? VERBATIM_RUN_VERBATIM : VERBATIM_RUN_REPLACEMENT},
         {.kind = VERBATIM_RUN_LINE}}};
    return sink->runs(sink, runs.data(), runs.size(), sizeof runs[0]);
  }
  const verbatim_field field{abi("note"), VERBATIM_FIELD_STRING, {.string = abi(note)}};
  const verbatim_item item{sizeof item, 0, abi("line"), line, &field, 1, sizeof field};
  return sink->item(sink, &item);
}

// Pushes that the engine's own checks refuse.
void push_wrongly(std::string_view how, const verbatim_sink* sink, bool as_text, std::size_t size) {
  if (how == "out-of-bounds") push_line(sink, as_text, {0, size + 1}, "");
  if (how == "out-of-order") push_line(sink, as_text, {size - 1, size}, "");
  if (how == "not-utf8") push_line(sink, as_text, {0, 1}, "\xFF");
  if (how == "split-character") push_line(sink, as_text, {0, size - 2}, "x");
  if (how == "wrong-sink") push_line(sink, !as_text, {0, 1}, "");
  if (how == "null") as_text ? sink->runs(sink, nullptr, 1, 0) : sink->item(sink, nullptr);
  if (how == "untyped-decline") sink->decline(sink, abi("tired"), abi("no"), {});
  while (how == "flood" && push_line(sink, as_text, {0, 0}, "") == VERBATIM_OK) continue;
}

std::vector<verbatim_span> lines_of(std::string_view bytes) {
  std::vector<verbatim_span> lines;
  for (std::size_t end = bytes.find('\n'); end < bytes.size() && end + 1 < bytes.size();) {
    const std::size_t start = end + 1;
    end = std::min(bytes.find('\n', start), bytes.size());
    if (end > start) lines.push_back({start, end});
  }
  return lines;
}

verbatim_status push_lines(std::string_view how, verbatim_document& document,
                           const verbatim_sink* sink, bool as_text) {
  static std::atomic<std::size_t> shared_cursor;
  std::atomic<std::size_t> own_cursor;
  std::atomic<std::size_t>& cursor = how == "share-state" ? shared_cursor : own_cursor;

  std::string note;
  if (how == "count-answers") note = std::to_string(++document.answers);
  if (how == "tell-process") note = std::to_string(::getpid());
  std::vector<verbatim_span> lines = lines_of(document.bytes);
  if (how == "obey-limit-silently") lines.resize(std::min(lines.size(), document.most_lines));

  cursor = 0;
  for (std::size_t i = cursor++; i < lines.size(); i = cursor++) {
    if (push_line(sink, as_text, lines[i], note) == VERBATIM_OK || how == "ignore-stop") continue;
    return how == "hide-stop" ? VERBATIM_OK : VERBATIM_STOPPED;
  }
  return VERBATIM_OK;
}

verbatim_status observe(verbatim_document* document, const verbatim_request* request,
                        const verbatim_sink* sink) {
  const std::string_view way = how(document->bytes, "observe");
  const bool as_text = view(request->selector) == "text";
  try {
    harm_process(way);
  } catch (const std::bad_alloc&) {
    return VERBATIM_FAILED;
  }
  stumble(way, document->bytes);
  push_wrongly(way, sink, as_text, document->bytes.size());
  if (way == "fail") {
    sink->explain(sink, abi("it was asked to"));
    return VERBATIM_FAILED;
  }
  if (way == "blame-argument") return VERBATIM_BAD_ARGUMENT;
  if (way == "decline-and-go-on") sink->decline(sink, abi("malformed"), abi("no"), {});
  if (way == "unknown-status") return 99;
  if (way == "silent-decline") return VERBATIM_DECLINED;
  if (way == "decline-text-only" && as_text) {
    sink->decline(sink, abi("malformed"), abi("it was asked to"), {});
    return VERBATIM_DECLINED;
  }
  return push_lines(way, *document, sink, as_text);
}

verbatim_verdict detect(const void* /*data*/, const verbatim_source* source,
                        const verbatim_sink* sink) {
  harm_process(how(view(source->bytes), "detect"));
  if (view(source->bytes).starts_with("unruly")) return VERBATIM_CLAIM;
  sink->explain(sink, abi("it does not start with 'unruly'"));
  return VERBATIM_PASS;
}

verbatim_status open(const verbatim_host* /*host*/, const verbatim_source* source,
                     const verbatim_limits* limits, const verbatim_sink* /*sink*/,
                     verbatim_document** document) {
  harm_process(how(view(source->bytes), "open"));
  *document = new verbatim_document{view(source->bytes), limits->nodes};
  return VERBATIM_OK;
}

void close_document(verbatim_document* document) {
  harm_process(how(std::unique_ptr<verbatim_document>(document)->bytes, "close"));
}

constexpr verbatim_detector detector{abi("marker"), 990, 0, &detect};
constexpr std::array<verbatim_selector, 2> selectors{
    {{abi("text")}, {abi("unruly-lines"), abi("Every line but the first")}}};
constexpr verbatim_plugin plugin{.size = sizeof plugin,
                                 .abi_version = VERBATIM_ABI_VERSION,
                                 .id = abi("unruly"),
                                 .version = abi("1"),
                                 .text_profile = abi("unruly/1"),
                                 .media_type = abi("text/x-unruly"),
                                 .representation_type = abi("lines"),
                                 .detectors = &detector,
                                 .detector_count = 1,
                                 .detector_stride = sizeof detector,
                                 .selectors = selectors.data(),
                                 .selector_count = selectors.size(),
                                 .selector_stride = sizeof selectors[0],
                                 .open = &open,
                                 .observe = &observe,
                                 .close = &close_document};

[[gnu::constructor]] void on_load() {
  if (const char* way = std::getenv("UNRULY_ON_LOAD")) harm_process(way);
}

}  // namespace

const verbatim_plugin* verbatim_plugin_entry(uint32_t /*host_abi_version*/) { return &plugin; }
