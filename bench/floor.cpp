// verbatim-floor STORE FOLDER: the least that a durable, compressed store must do. It reads,
// hashes, compresses and inserts each file, and commits once. Prints each hash.
#include <sodium.h>
#include <sqlite3.h>
#include <zstd.h>

#include <array>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <memory>
#include <vector>

namespace {

void require(bool holds, const char* what) {
  if (!holds) throw std::runtime_error(what);
}

void store_all(const char* store, const char* folder) {
  sqlite3* opened = nullptr;
  sqlite3_open(store, &opened);
  const std::unique_ptr<sqlite3, int (*)(sqlite3*)> database(opened, &sqlite3_close);
  const auto execute = [&](const char* sql) {
    require(sqlite3_exec(opened, sql, nullptr, nullptr, nullptr) == SQLITE_OK, sql);
  };
  execute(
      "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; BEGIN; CREATE TABLE t(hash, data)");
  sqlite3_stmt* insert = nullptr;
  sqlite3_prepare_v2(opened, "INSERT INTO t VALUES (?, ?)", -1, &insert, nullptr);
  const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement(insert, &sqlite3_finalize);
  const std::unique_ptr<ZSTD_CCtx, size_t (*)(ZSTD_CCtx*)> zstd(ZSTD_createCCtx(), &ZSTD_freeCCtx);

  std::vector<char> bytes;
  std::vector<char> packed;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    if (!entry.is_regular_file()) continue;
    const std::size_t size = entry.file_size();
    bytes.resize(std::max(bytes.size(), size));
    packed.resize(ZSTD_compressBound(bytes.size()));
    std::ifstream file(entry.path(), std::ios::binary);
    require(file.read(bytes.data(), static_cast<std::streamsize>(size)).good(), "read");

    std::array<unsigned char, crypto_hash_sha256_BYTES> hash{};
    crypto_hash_sha256(hash.data(), reinterpret_cast<unsigned char*>(bytes.data()), size);
    const std::size_t packed_size =
        ZSTD_compressCCtx(zstd.get(), packed.data(), packed.size(), bytes.data(), size, 3);
    sqlite3_bind_blob64(insert, 1, hash.data(), hash.size(), SQLITE_STATIC);
    sqlite3_bind_blob64(insert, 2, packed.data(), packed_size, SQLITE_STATIC);
    require(sqlite3_step(insert) == SQLITE_DONE && sqlite3_reset(insert) == SQLITE_OK, "insert");

    std::array<char, 2 * hash.size() + 1> hex{};
    std::puts(sodium_bin2hex(hex.data(), hex.size(), hash.data(), hash.size()));
  }
  execute("COMMIT");
}

}  // namespace

int main(int argc, char** argv) try {
  require(argc == 3, "usage: verbatim-floor STORE FOLDER");
  store_all(argv[1], argv[2]);
} catch (const std::exception& error) {
  std::fprintf(stderr, "failed: %s\n", error.what());
  return 1;
}
