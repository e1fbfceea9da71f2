#include "pdf/file/file.hpp"

#include <libdeflate.h>

#include <map>
#include <set>

#include "pdf/detect.hpp"
#include "pdf/file/qpdf.hpp"
#include "pdf/unicode.hpp"

namespace verbatim::pdf {
namespace {

using plugin::Decline;

// Offsets in a stream are kept in 32 bits.
constexpr std::uint64_t longest_stream = UINT32_MAX;
constexpr std::uint64_t greatest_deflate_ratio = 1032;

// Takes decoded data, and stops the decoder once there is more than `room` of it.
class CappedPipeline : public Pipeline {
 public:
  CappedPipeline(std::string* kept, std::uint64_t room)
      : Pipeline("capped", nullptr), kept_(kept), room_(room) {}

  void write(const unsigned char* data, std::size_t size) override {
    size_ += size;
    if (size_ > room_) throw std::runtime_error("too much data");
    if (kept_ != nullptr) kept_->append(reinterpret_cast<const char*>(data), size);
  }
  void finish() override {}

  [[nodiscard]] std::uint64_t size() const { return size_; }

 private:
  std::string* kept_;
  std::uint64_t room_;
  std::uint64_t size_ = 0;
};

// Returns whether all of the stream was decoded.
bool decode(const Object& stream, CappedPipeline& pipeline) try {
  QPDFObjectHandle handle = stream.handle();
  bool is_filtered = false;
  handle.pipeStreamData(nullptr, &is_filtered, 0, qpdf_dl_specialized, true);
  return is_filtered &&
         handle.pipeStreamData(&pipeline, &is_filtered, 0, qpdf_dl_specialized, true);
} catch (const std::runtime_error&) {
  return false;
}

bool is_only_deflated(const Object& stream) {
  const std::vector<Object> filters = stream["Filter"].items();
  return filters.size() == 1 && filters[0].name() == "FlateDecode";
}

Decline malformed(std::string_view cause) {
  return {"malformed", "the PDF is damaged beyond repair: " + to_utf8(from_utf8(cause))};
}

}  // namespace

struct File::Libraries {
  const std::map<QPDFObjGen, QPDFXRefEntry>& table() {
    if (copied_table.empty()) copied_table = qpdf.getXRefTable();
    return copied_table;
  }

  const std::pair<const QPDFObjGen, QPDFXRefEntry>* entry(std::uint32_t number) {
    if (number > INT32_MAX) return nullptr;
    const auto after = table().upper_bound(QPDFObjGen(static_cast<int>(number), INT32_MAX));
    if (after == table().begin()) return nullptr;
    const auto& found = *std::prev(after);
    return found.first.getObj() == static_cast<int>(number) ? &found : nullptr;
  }

  QPDF qpdf;
  std::map<QPDFObjGen, QPDFXRefEntry> copied_table;
  std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> inflater{
      libdeflate_alloc_decompressor(), &libdeflate_free_decompressor};
};

File::File(std::string_view bytes, const plugin::Limits& limits)
    : bytes_(bytes),
      limits_(limits),
      header_(header_offset(bytes)),
      libraries_(std::make_unique<Libraries>()) {
  if (header_ == std::string_view::npos) throw Decline("malformed", "it has no %PDF- header");
  open();
  check_object_streams();
  if (!catalog().is_dictionary()) throw malformed("it has no catalog");
}

File::~File() = default;

void File::open() try {
  QPDF& qpdf = libraries_->qpdf;
  qpdf.setSuppressWarnings(true);
  qpdf.processMemoryFile("PDF", bytes_.data() + header_, bytes_.size() - header_);
  for (const QPDFExc& warning : qpdf.getWarnings()) {
    is_repaired_ = is_repaired_ || warning.getMessageDetail() == "file is damaged";
  }
} catch (const QPDFExc& error) {
  if (error.getErrorCode() == qpdf_e_password) {
    throw Decline("encrypted", "the PDF needs a password; save a copy without one");
  }
  if (error.getObject() == "encryption dictionary") {
    throw Decline("encrypted", "the PDF is encrypted in a way that needs a key or a certificate");
  }
  throw malformed(error.getMessageDetail());
} catch (const std::runtime_error& error) {
  throw malformed(error.what());
} catch (const std::logic_error& error) {
  throw malformed(error.what());
}

// qpdf inflates the streams that objects are packed in by itself, and with no limit. So they are
// measured first, unless they are too small to pass it.
void File::check_object_streams() try {
  std::set<int> numbers;
  for (const auto& [id, entry] : libraries_->table()) {
    if (entry.getType() == 2) numbers.insert(entry.getObjStreamNumber());
  }
  std::uint64_t at_most = 0;
  for (const int number : numbers) {
    const Object stream = object(number);
    if (!stream.is_stream()) continue;
    const plugin::Span raw = stream_span(stream);
    at_most += (raw.end - raw.start) * greatest_deflate_ratio;
    if (is_only_deflated(stream) && at_most <= limits_.inflated_bytes / 4) continue;
    CappedPipeline counter(nullptr, limits_.inflated_bytes - inflated_);
    decode(stream, counter);
    charge(counter.size());
  }
} catch (const QPDFExc& error) {
  throw malformed(error.getMessageDetail());
}

Object File::trailer() const { return Object(libraries_->qpdf.getTrailer()); }
std::string File::version() const { return libraries_->qpdf.getPDFVersion(); }
bool File::is_encrypted() const { return libraries_->qpdf.isEncrypted(); }

std::vector<std::uint32_t> File::object_numbers(Which which) {
  std::vector<std::uint32_t> numbers;
  for (const auto& [id, entry] : libraries_->table()) {
    if (which == Which::all || entry.getType() == 1) numbers.push_back(id.getObj());
  }
  numbers.erase(std::unique(numbers.begin(), numbers.end()), numbers.end());
  return numbers;
}

Object File::object(std::uint32_t number) {
  const auto* entry = libraries_->entry(number);
  if (number == 0 || number > INT32_MAX) return {};
  // While it repairs a file, qpdf may read an object that ends up in no table.
  const QPDFObjGen id = entry != nullptr ? entry->first : QPDFObjGen(static_cast<int>(number), 0);
  return Object(libraries_->qpdf.getObject(id));
}

plugin::Span File::stored(const Object& object) {
  if (object.is_stream()) return stream_span(object);
  const plugin::Span header{header_, header_ + 5};
  const auto* entry = libraries_->entry(object.id());
  if (entry == nullptr) return header;
  if (entry->second.getType() == 2) {
    const Object packing = this->object(entry->second.getObjStreamNumber());
    return packing.is_stream() ? stream_span(packing) : header;
  }
  if (entry->second.getType() != 1) return header;
  const std::uint64_t start = header_ + static_cast<std::uint64_t>(entry->second.getOffset());
  if (start >= bytes_.size()) return header;
  constexpr std::string_view keyword = "endobj";
  const std::string_view nearby = bytes_.substr(start, UINT16_MAX);
  const std::size_t end = nearby.find(keyword);
  return {start, start + (end == std::string_view::npos ? nearby.size() : end + keyword.size())};
}

plugin::Span File::stream_span(const Object& stream) {
  constexpr std::string_view keyword = "endstream";
  const auto offset = static_cast<std::uint64_t>(stream.handle().getParsedOffset());
  const std::uint64_t start = header_ + std::min<std::uint64_t>(offset, bytes_.size() - header_);
  const std::string_view rest = bytes_.substr(start);
  const auto length = static_cast<std::size_t>(std::max(stream["Length"].integer(), 0));
  if (length <= rest.size() && rest.substr(length, 32).find(keyword) != std::string_view::npos) {
    return {start, start + length};
  }
  return {start, start + std::min(rest.find(keyword), rest.size())};
}

// Nearly all streams are deflated and nothing else, and libdeflate is twice as fast as qpdf's zlib.
bool File::inflate_directly(const Object& stream, std::string& bytes) {
  if (is_encrypted() || !is_only_deflated(stream) || !stream["DecodeParms"].is_null()) return false;
  constexpr std::uint64_t largest_guess = 16U << 20U;
  const plugin::Span raw = stream_span(stream);
  for (std::uint64_t guess = (raw.end - raw.start) * 6 + 256; guess <= largest_guess; guess *= 4) {
    if (!libraries_->inflater) break;
    bytes.resize(guess);
    std::size_t size = 0;
    const libdeflate_result result =
        libdeflate_zlib_decompress(libraries_->inflater.get(), bytes_.data() + raw.start,
                                   raw.end - raw.start, bytes.data(), bytes.size(), &size);
    bytes.resize(result == LIBDEFLATE_SUCCESS ? size : 0);
    if (result != LIBDEFLATE_INSUFFICIENT_SPACE) return result == LIBDEFLATE_SUCCESS;
  }
  return false;
}

StreamData File::read(const Object& stream) {
  StreamData data;
  if (!stream.is_stream()) return data;
  if (inflate_directly(stream, data.bytes)) {
    charge(data.bytes.size());
    return data;
  }
  CappedPipeline pipeline(&data.bytes,
                          std::min(limits_.inflated_bytes - inflated_, longest_stream));
  data.is_whole = decode(stream, pipeline);
  libraries_->qpdf.getWarnings();  // Frees them.
  charge(pipeline.size());
  return data;
}

void File::charge(std::uint64_t bytes) {
  if (bytes > limits_.inflated_bytes - inflated_) {
    throw Decline::over_limit(
        "inflated-bytes",
        "the PDF's streams hold more than " + std::to_string(limits_.inflated_bytes) + " bytes");
  }
  inflated_ += bytes;
}

}  // namespace verbatim::pdf
