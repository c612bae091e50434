const frameDurationMs = 1500;

/** One frame per reaction of a step, or a single frame for a step without reactions. */
interface Frame {
  step: HTMLElement;
  reaction: HTMLElement | undefined;
}

class PetReplay extends HTMLElement {
  #frames: Frame[] = [];
  #frameIndex = 0;
  #timer: ReturnType<typeof setInterval> | undefined;

  #queryAll(selector: string): HTMLElement[] {
    return [...this.querySelectorAll<HTMLElement>(selector)];
  }

  connectedCallback(): void {
    this.#frames = this.#queryAll("li").flatMap((step): Frame[] => {
      const reactions = [...step.querySelectorAll("code")];
      return reactions.length > 0 ? reactions.map((reaction) => ({ step, reaction })) : [{ step, reaction: undefined }];
    });
    this.querySelector(".controls")?.removeAttribute("hidden");
    this.querySelector("[data-toggle]")?.addEventListener("click", () => this.#setPlaying(this.#timer === undefined));
    this.querySelector("[data-next]")?.addEventListener("click", () => {
      this.#setPlaying(false);
      this.#showFrame(this.#frameIndex + 1);
    });
    this.#showFrame(0);

    const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
    reducedMotion.addEventListener("change", () => this.#setPlaying(false));
    // Playback starts when the element enters the viewport, so that the first step is seen.
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      if (!reducedMotion.matches) this.#setPlaying(true);
    });
    observer.observe(this);
  }

  #setPlaying(isPlaying: boolean): void {
    clearInterval(this.#timer);
    this.#timer = isPlaying ? setInterval(() => this.#showFrame(this.#frameIndex + 1), frameDurationMs) : undefined;
    this.toggleAttribute("data-playing", isPlaying);
    this.querySelector("[data-toggle]")?.replaceChildren(isPlaying ? "Pause" : "Play");
  }

  #showFrame(index: number): void {
    this.#frameIndex = index % this.#frames.length;
    const currentFrame = this.#frames[this.#frameIndex];
    for (const step of this.#queryAll("li")) step.ariaCurrent = step === currentFrame?.step ? "step" : null;
    for (const label of this.#queryAll("li code")) label.classList.toggle("current", label === currentFrame?.reaction);
    const reaction = currentFrame?.reaction?.textContent;
    if (reaction)
      for (const poseElement of this.#queryAll("[data-frame]"))
        poseElement.hidden = poseElement.dataset.frame !== reaction;
  }
}

customElements.define("pet-replay", PetReplay);
