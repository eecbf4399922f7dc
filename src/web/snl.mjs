// The official WebAssembly build of SQLite loads no extensions, so this does a dynamic linker's
// work: snl.wasm shares SQLite's memory and function table, and imports its routines.
// snl.d.mts describes `load`.

/**
 * @typedef {Record<string, (...values: (number | bigint)[]) => number>} Routines
 * @typedef {{routines: Routines, memory: WebAssembly.Memory, table: WebAssembly.Table}} Host
 */

// Nothing detects an overflow of snl's stack, so a test checks that the deepest inputs use under a
// quarter of it.
const STACK_SIZE = 512 * 1024;
const STACK_ALIGNMENT = 16;

// This maps each SQLite's memory to the index of snl's entry point in its function table.
/** @type {WeakMap<object, Promise<number>>} */
const entryPoints = new WeakMap();

/** @type {typeof import("./snl.d.mts").load} */
export async function load(sqlite3, wasm) {
  const host = hostOf(sqlite3);
  const attempt = async () =>
    link(host, await compile(wasm ?? new URL("snl.wasm", import.meta.url)));
  const entryPoint = entryPoints.get(host.memory)?.catch(attempt) ?? attempt();
  entryPoints.set(host.memory, entryPoint);
  const status = host.routines.sqlite3_auto_extension(await entryPoint);
  if (status !== 0) {
    throw new Error(`snl: SQLite refused the extension, with code ${status}`);
  }
}

/**
 * @param {any} sqlite3
 * @returns {Host}
 */
function hostOf(sqlite3) {
  const { capi, wasm } = sqlite3 ?? {};
  const table = wasm?.exports?.__indirect_function_table;
  if (
    !capi ||
    !(wasm?.memory instanceof WebAssembly.Memory) ||
    !(table instanceof WebAssembly.Table)
  ) {
    throw new TypeError(
      "snl: load() takes the result of `await sqlite3InitModule()`, from @sqlite.org/sqlite-wasm",
    );
  }
  if (wasm.ptr?.size === 8) {
    throw new Error("snl: this SQLite is a 64-bit build, and snl.wasm needs the 32-bit one");
  }
  // snl calls these first two routines, but SQLite's WebAssembly module does not export them.
  const routines = {
    sqlite3_result_value: resultValue(wasm.exports),
    sqlite3_vtab_config: capi.sqlite3_vtab_config,
    ...wasm.exports,
  };
  return { routines, memory: wasm.memory, table };
}

/**
 * @param {Routines} sqlite
 * @returns {Routines[string]}
 */
function resultValue(sqlite) {
  const [INTEGER, FLOAT, TEXT, BLOB, TRANSIENT] = [1, 2, 3, 4, -1];
  return (context, value) => {
    const type = sqlite.sqlite3_value_type(value);
    if (type === INTEGER) {
      sqlite.sqlite3_result_int64(context, sqlite.sqlite3_value_int64(value));
    } else if (type === FLOAT) {
      sqlite.sqlite3_result_double(context, sqlite.sqlite3_value_double(value));
    } else if (type === BLOB && sqlite.sqlite3_value_bytes(value) === 0) {
      sqlite.sqlite3_result_zeroblob(context, 0);
    } else if (type === TEXT || type === BLOB) {
      const kind = type === TEXT ? "text" : "blob";
      const bytes = sqlite[`sqlite3_value_${kind}`](value);
      if (bytes) {
        sqlite[`sqlite3_result_${kind}`](
          context,
          bytes,
          sqlite.sqlite3_value_bytes(value),
          TRANSIENT,
        );
      } else {
        sqlite.sqlite3_result_error_nomem(context);
      }
    }
    return 0;
  };
}

/** @param {ArrayBuffer | ArrayBufferView | URL | string} wasm */
async function compile(wasm) {
  const isUrl = typeof wasm === "string" || wasm instanceof URL;
  try {
    return await WebAssembly.compile(
      /** @type {BufferSource} */ (isUrl ? await read(String(wasm)) : wasm),
    );
  } catch (cause) {
    throw new Error(
      `snl: cannot load snl.wasm from ${isUrl ? wasm : "the given bytes"}: ${cause}`,
      { cause },
    );
  }
}

/** @param {string} url */
async function read(url) {
  // Node's fetch reads no files, and a bundler would try to follow an `import` of node:fs.
  const files = globalThis.process?.getBuiltinModule?.("node:fs/promises");
  if (files && url.startsWith("file:")) {
    return files.readFile(new URL(url));
  }
  const response = await fetch(url);
  if (!response.ok) {
    throw new Error(`HTTP status ${response.status}`);
  }
  return response.arrayBuffer();
}

/**
 * Reads how much memory and how many table slots a module needs, from its "dylink.0" section.
 * @param {WebAssembly.Module} module
 */
function needsOf(module) {
  const [section] = WebAssembly.Module.customSections(module, "dylink.0");
  if (
    !section ||
    !WebAssembly.Module.exports(module).some(({ name }) => name === "sqlite3_snl_init")
  ) {
    throw new Error("snl: this WebAssembly module is not snl.wasm");
  }
  const bytes = new Uint8Array(section).values();
  /** @returns {number} */
  function leb128() {
    const byte = bytes.next().value ?? 0;
    return byte < 128 ? byte : byte - 128 + 128 * leb128();
  }
  const [, , dataSize, alignmentBits, tableSize] = Array.from({ length: 5 }, leb128);
  return { dataSize, alignment: Math.max(2 ** alignmentBits, STACK_ALIGNMENT), tableSize };
}

/**
 * Links the module into SQLite's memory and function table. Returns its entry point's index.
 * @param {Host} host
 * @param {WebAssembly.Module} module
 */
async function link({ routines, memory, table }, module) {
  const { dataSize, alignment, tableSize } = needsOf(module);
  const imports = WebAssembly.Module.imports(module);
  const pointedTo = imports.filter((item) => item.module === "GOT.func").map(({ name }) => name);
  const called = imports.filter(({ kind }) => kind === "function").map(({ name }) => name);
  const missing = [...called, ...pointedTo, "sqlite3_auto_extension"].filter(
    (name) => !routines[name],
  );
  if (missing.length > 0) {
    throw new Error(`snl: this SQLite lacks ${[...new Set(missing)].join(", ")}`);
  }

  const size = alignment + STACK_SIZE + dataSize;
  const block = routines.sqlite3_malloc(size);
  if (!block) {
    throw new Error("snl: out of memory");
  }
  new Uint8Array(memory.buffer, block, size).fill(0);
  // snl's data begins at `base`, and its stack grows down from there.
  const base = Math.ceil((block + STACK_SIZE) / alignment) * alignment;

  /** @param {number} value */
  const variable = (value) => new WebAssembly.Global({ value: "i32", mutable: true }, value);
  /** WebKit cannot call a slot that `grow` itself filled. @param {unknown} routine */
  function pointerTo(routine) {
    const slot = table.grow(1);
    table.set(slot, routine);
    return slot;
  }
  try {
    const { exports } = await WebAssembly.instantiate(module, {
      env: {
        ...routines,
        memory,
        __indirect_function_table: table,
        __memory_base: base,
        __table_base: table.grow(tableSize),
        __stack_pointer: variable(base),
      },
      "GOT.func": Object.fromEntries(
        pointedTo.map((name) => [name, variable(pointerTo(routines[name]))]),
      ),
    });
    const snl = /** @type {Routines} */ (exports);
    snl.__wasm_apply_data_relocs();
    snl._initialize();
    return pointerTo(snl.sqlite3_snl_init);
  } catch (cause) {
    routines.sqlite3_free(block);
    throw new Error(`snl: cannot link with this SQLite: ${cause}`, { cause });
  }
}
