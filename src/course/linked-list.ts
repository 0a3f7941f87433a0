interface Link<Value> {
  readonly value: Value;
  next: Link<Value> | undefined;
}

/** A singly linked list. Taking a value out changes one link, and moves nothing else. */
export class LinkedList<Value> {
  #first: Link<Value> | undefined;
  #last: Link<Value> | undefined;

  /** Adds a value at the end. */
  add(value: Value): void {
    const link = { value, next: undefined };
    if (this.#last) this.#last.next = link;
    else this.#first = link;
    this.#last = link;
  }

  removeIf(isUnwanted: (value: Value) => boolean): void {
    let lastKept: Link<Value> | undefined;
    for (let link = this.#first; link; link = link.next) {
      if (!isUnwanted(link.value)) lastKept = link;
      else if (lastKept) lastKept.next = link.next;
      else this.#first = link.next;
    }
    this.#last = lastKept;
  }

  *[Symbol.iterator](): Iterator<Value> {
    for (let link = this.#first; link; link = link.next) yield link.value;
  }
}
