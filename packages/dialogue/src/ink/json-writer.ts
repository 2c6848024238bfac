import { SimpleJson } from 'inkjs/engine/SimpleJson';

/** inkjs's own writer stores the float 2.0 as the integer 2, which would turn later divisions into integer divisions. */
export class FloatPreservingWriter extends SimpleJson.Writer {
  override WriteFloat(value: number | null): void {
    if (value !== null && value >= 0 && Number.isSafeInteger(value)) this.Write(`${value}.0f`);
    else super.WriteFloat(value);
  }
}
