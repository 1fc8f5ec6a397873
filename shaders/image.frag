// shape: the rectangle that it fills. fill: its opacity.
uniform sampler2D image;

void main() {
    color = fill * texture(image, (pixel - shape.xy) / shape.zw);
}
