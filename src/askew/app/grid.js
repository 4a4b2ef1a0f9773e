// A table whose cells can be typed in and pasted over, as a spreadsheet's can.
//
// A cell with a `key` is a field. What is typed stays on show as a draft until the server has
// it. Every text goes in by interpolation or as an attribute's value, so none becomes markup.
export default {
  template: `
    <div class="grid-frame" :class="kind" @keydown="move" @paste="paste">
      <table :aria-label="name">
        <thead><tr>
          <th v-for="heading in headings" scope="col" :class="heading.look">{{ heading.text }}</th>
        </tr></thead>
        <tbody v-for="(row, i) in rows" :key="i">
          <tr>
            <td v-for="(cell, j) in row" :class="[cell.look, { refused: cell.error }]"
                :style="{ backgroundColor: cell.tint }" :title="cell.title">
              <input v-if="cell.key" :value="drafts[cell.key] ?? cell.text" :data-at="[i, j]"
                     :aria-label="cell.name" :aria-invalid="!!cell.error" :list="cell.list"
                     :tabindex="cell.look.includes('result') ? 0 : -1" :style="{ width: cell.width }"
                     autocomplete="off" spellcheck="false" maxlength="1000"
                     @input="drafts[cell.key] = $event.target.value"
                     @change="enter([[cell.key, $event.target.value]])"
                     @focus="$event.target.select()">
              <template v-else-if="cell.actions">
                <button v-for="action in cell.actions" type="button" :aria-label="action.name"
                        tabindex="-1" :data-at="[i, j]"
                        @click="$emit('act', [action.text, action.row])">{{ action.text }}</button>
              </template>
              <template v-else>{{ cell.text }}</template>
              <small v-if="cell.under">{{ cell.under }}</small>
            </td>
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
  props: { name: String, kind: String, headings: Array, rows: Array, lists: Array },
  emits: ["enter", "act", "overflow"],
  data: () => ({ drafts: {} }),
  mounted() {
    window.addEventListener("beforeunload", this.leave);
  },
  unmounted() {
    window.removeEventListener("beforeunload", this.leave);
  },
  methods: {
    enter(entries) {
      for (const [key, text] of entries) this.drafts[key] = text;
      this.$emit("enter", { entries });
    },
    saved(entries) {
      for (const [key, text] of entries) if (this.drafts[key] === text) delete this.drafts[key];
    },
    leave() {
      if (this.$el.contains(document.activeElement)) document.activeElement.blur();
    },
    place(event) {
      return event.target.dataset.at?.split(",").map(Number);
    },
    move(event) {
      const at = this.place(event);
      if (!at || event.isComposing || event.altKey || event.ctrlKey || event.metaKey) return;
      const { selectionStart: start = 0, selectionEnd: end = 0, value, tagName } = event.target;
      // Tab goes from result to result, so the arrow keys lead to a row's buttons.
      if (tagName === "BUTTON") {
        const side = { ArrowLeft: "previousElementSibling", ArrowRight: "nextElementSibling" };
        const beside = event.target[side[event.key]];
        if (beside || !event.key.startsWith("Arrow")) return beside?.focus();
      }
      if (event.key === "Escape") {
        const cell = this.rows[at[0]][at[1]];
        delete this.drafts[cell.key];
        event.target.value = cell.text;
        return;
      }
      const step = {
        Enter: [event.shiftKey ? -1 : 1, 0],
        ArrowDown: [1, 0],
        ArrowUp: [-1, 0],
        ArrowLeft: start === 0 && !event.shiftKey && [0, -1],
        ArrowRight: end === value.length && !event.shiftKey && [0, 1],
      }[event.key];
      if (!step) return;
      for (let i = at[0] + step[0], j = at[1] + step[1]; this.rows[i]?.[j]; ) {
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
          const { key, text: old } = this.rows[at[0] + i]?.[at[1] + j] ?? {};
          // All of it or none: a block that does not fit may be off by a row.
          if (!key && typed.trim()) return this.$emit("overflow", [block.length, line.length]);
          if (key && (typed.trim() || (this.drafts[key] ?? old))) entries.push([key, typed]);
        }
      }
      if (entries.length) this.enter(entries);
    },
  },
};
