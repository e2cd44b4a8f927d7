// Lists and sliders answer only to the system's own events, so a gamepad or a second finger works them here.

function announceChange(field: HTMLElement): void {
  for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true }));
}

/** The platform has no call for this, but an open list gives way to any other popover. */
export function closeList(list: HTMLSelectElement): void {
  const other = Object.assign(document.createElement('div'), { popover: 'auto' });
  document.body.append(other);
  other.showPopover();
  other.remove();
  list.focus({ focusVisible: true });
}

/** Presses a control: a list opens, one of its options is chosen, and anything else is clicked. */
export function operate(control: HTMLElement): void {
  const list = control.closest('select');
  if (!list) control.click();
  else if (!list.matches(':open')) list.showPicker();
  else {
    const isNew = control instanceof HTMLOptionElement && !control.selected && !control.disabled;
    if (isNew) control.selected = true;
    closeList(list);
    if (isNew) announceChange(list);
  }
}

export function slide(slider: HTMLInputElement, steps: 1 | -1): void {
  slider.stepUp(steps);
  announceChange(slider);
}

/** A gamepad cannot type, so an empty field takes its `data-stand-in`. */
export function fillIn(field: HTMLInputElement): void {
  const { standIn } = field.dataset;
  if (field.value !== '' || !standIn) return;
  field.value = standIn;
  announceChange(field);
}
