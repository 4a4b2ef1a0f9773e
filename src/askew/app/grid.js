// A table whose cells can be typed in and pasted over, as a spreadsheet's can.
//
// A cell with a `key` is a field. It shows what is stored, unless it is being typed in or its entry
// is on its way. Every text goes in by interpolation or as an attribute's value, so none becomes
// markup.

// Entries stay in the browser's storage until the server has answered, so they outlast its absence.
const PREFIX = `askew ${location.pathname} `;
const unanswered = Vue.shallowRef([]);
Vue.watch(unanswered, (sent) => document.body.classList.toggle("sending", sent.length));

window.addEventListener("askew-answered", ({ detail: id }) => {
  localStorage.removeItem(PREFIX + id);
  unanswered.value = unanswered.value.filter((sent) => sent.id !== id);
});

export default {
  template: `
    <div class="grid-frame" :class="kind" @keydown="move" @paste="paste" @scroll="look"
         @input="type" @focusin="arrive" @focusout="commit" @beforeinput="guard">
      <table :aria-label="name">
        <thead><tr>
          <th v-for="heading in headings" scope="col" :class="heading.look">{{ heading.text }}</th>
        </tr></thead>
        <tbody v-for="(row, i) in cells" :key="i"
               v-memo="[rows[i], isDrawn(i), row.map((cell) => pending.get(cell.key) ?? '\\n').join()]">
          <tr v-if="!isDrawn(i)" :style="{ height: row[0].why ? '3.6rem' : '2.3rem' }"></tr>
          <tr v-else :class="{ above: row[0].why }">
            <td v-for="(cell, j) in row" :class="[cell.look, { refused: cell.error }]"
                :style="{ backgroundColor: cell.tint }" :title="cell.title">
              <input v-if="cell.key" :value="shown(cell)" :data-at="[i, j]"
                     :aria-label="cell.name" :aria-invalid="!!cell.error" :list="cell.list"
                     :tabindex="cell.look.includes('result') ? 0 : -1" :style="{ width: cell.width }"
                     autocomplete="off" spellcheck="false" maxlength="1000">
              <template v-else-if="cell.actions">
                <button v-for="action in cell.actions" type="button" :aria-label="action.name"
                        tabindex="-1" :data-at="[i, j]" :title="action.title"
                        @click="$emit('act', [action.text, action.row])">{{ action.text }}</button>
              </template>
              <template v-else>{{ cell.text }}</template>
              <small v-if="cell.under">{{ cell.under }}</small>
            </td>
          </tr>
          <tr v-if="row[0].why && isDrawn(i)" class="below">
            <td></td><td :colspan="row.length - 1" class="why">{{ row[0].why }}</td>
          </tr>
          <tr v-for="error in new Set(row.map((cell) => cell.error).filter(Boolean))">
            <td :colspan="row.length" class="cell-error" role="alert">{{ error }}</td>
          </tr>
        </tbody>
      </table>
      <datalist v-for="list in lists" :id="list.id">
        <option v-for="level in list.levels" :value="level"></option>
      </datalist>
    </div>`,
  // Each row is JSON, so that one that has not changed is not drawn again.
  props: { name: String, kind: String, revision: Number, headings: Array, rows: Array, lists: Array },
  emits: ["enter", "act", "overflow", "undo"],
  data: () => ({ top: 0, focused: 0 }),
  computed: {
    cells() {
      return this.rows.map((row) => JSON.parse(row));
    },
    pending: () => new Map(unanswered.value.flatMap((sent) => sent.entries)),
  },
  mounted() {
    window.addEventListener("beforeunload", this.commit);
    window.socket?.on("connect", this.resend);
    this.resend();
  },
  unmounted() {
    window.removeEventListener("beforeunload", this.commit);
    window.socket?.off("connect", this.resend);
  },
  methods: {
    // Thousands of fields make every key slow, so a long table has only those within reach.
    isDrawn(i) {
      return this.rows.length <= 96 || Math.abs(i - this.top - 15) < 35 || Math.abs(i - this.focused) < 2;
    },
    look() {
      const edge = this.$el.getBoundingClientRect().top;
      const rows = [...this.$el.querySelectorAll("tbody")];
      this.top = Math.floor(rows.findIndex((row) => row.getBoundingClientRect().bottom > edge) / 10) * 10;
    },
    arrive(event) {
      this.focused = this.place(event)?.[0] ?? this.focused;
      event.target.select?.();
    },
    entered(cell) {
      return this.pending.get(cell.key) ?? cell.text;
    },
    shown(cell) {
      return this.typing?.cell.key === cell.key ? this.typing.text : this.entered(cell);
    },
    type(event) {
      const [i, j] = this.place(event);
      this.typing = { cell: this.cells[i][j], field: event.target, text: event.target.value };
    },
    // Returns what was being typed, if that changed the cell.
    revert() {
      const { field, text, cell: { key } = {} } = this.typing ?? {};
      this.typing = null;
      if (!field) return;
      const [i, j] = this.place({ target: field });
      field.value = this.entered(this.cells[i]?.[j] ?? { text: "" });
      if (text !== field.value) return [key, text];
    },
    commit() {
      const entry = this.revert();
      if (entry) this.enter([entry]);
    },
    enter(entries) {
      const sent = { id: `${Date.now()} ${performance.now().toFixed(3).padStart(16, 0)}`, entries };
      Object.assign(sent, { revision: this.revision, grid: this.name });
      unanswered.value = [...unanswered.value, sent];
      this.$emit("enter", sent);
      localStorage.setItem(PREFIX + sent.id, JSON.stringify(sent));
    },
    resend() {
      for (const key of Object.keys(localStorage).filter((key) => key.startsWith(PREFIX)).sort()) {
        const sent = JSON.parse(localStorage[key]);
        if (sent.grid === this.name) this.$emit("enter", { ...sent, late: true });
      }
    },
    // The browser's own undo knows nothing of pastes, and would erase some other cell.
    guard(event) {
      if (event.inputType.startsWith("history")) event.preventDefault();
    },
    place(event) {
      return event.target.dataset.at?.split(",").map(Number);
    },
    move(event) {
      const at = this.place(event);
      if (!at || event.isComposing || event.altKey) return;
      if (event.ctrlKey || event.metaKey) {
        if (event.key.toLowerCase() !== "z" || event.shiftKey) return;
        event.preventDefault();
        if (!this.revert() && !event.repeat) this.$emit("undo");
        return;
      }
      const { selectionStart: start = 0, selectionEnd: end = 0, value, tagName } = event.target;
      // Tab goes from result to result, so the arrow keys lead to a row's buttons.
      if (tagName === "BUTTON") {
        const side = { ArrowLeft: "previousElementSibling", ArrowRight: "nextElementSibling" };
        const beside = event.target[side[event.key]];
        if (beside || !event.key.startsWith("Arrow")) return beside?.focus();
      }
      if (event.key === "Escape") return this.revert();
      if (event.key === "Enter") this.commit();
      const step = {
        Enter: [event.shiftKey ? -1 : 1, 0],
        ArrowDown: [1, 0],
        ArrowUp: [-1, 0],
        ArrowLeft: start === 0 && !event.shiftKey && [0, -1],
        ArrowRight: end === value.length && !event.shiftKey && [0, 1],
      }[event.key];
      if (!step) return;
      for (let i = at[0] + step[0], j = at[1] + step[1]; this.cells[i]?.[j]; ) {
        const next = this.$el.querySelector(`[data-at="${i},${j}"]`);
        if (next) {
          event.preventDefault();
          return next.focus();
        }
        [i, j] = [i + step[0], j + step[1]];
      }
    },
    paste(event) {
      const at = this.place(event);
      const text = event.clipboardData.getData("text/plain");
      if (!at || !/[\t\r\n]/.test(text)) return;
      event.preventDefault();
      const block = text.replace(/\r?\n$|\r$/, "").split(/\r\n?|\n/).map((line) => line.split("\t"));
      const entries = [];
      for (const [i, line] of block.entries()) {
        for (const [j, typed] of line.entries()) {
          const cell = this.cells[at[0] + i]?.[at[1] + j] ?? {};
          // All of it or none: a block that does not fit may be off by a row.
          if (!cell.key && typed.trim()) return this.$emit("overflow", [block.length, line.length]);
          if (cell.key && (typed.trim() || this.entered(cell))) entries.push([cell.key, typed]);
        }
      }
      this.revert();
      if (entries.length) this.enter(entries);
    },
  },
};
