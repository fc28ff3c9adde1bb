/* Includes Preact (MIT) and htm (Apache-2.0): see /static/vendor/README.md */
var Ze=JSON.parse(document.getElementById("preloaded").textContent),fe=t=>Ze[t]??null,et=t=>[...t.querySelectorAll("[src^='/static/'], link[href^='/static/']")].map(e=>e.getAttribute("src")??e.getAttribute("href")).join(),gt=et(document);var he=function(t,e,n,o){var s;e[0]=0;for(var _=1;_<e.length;_++){var i=e[_++],a=e[_]?(e[0]|=i?1:2,n[e[_++]]):e[++_];i===3?o[0]=a:i===4?o[1]=Object.assign(o[1]||{},a):i===5?(o[1]=o[1]||{})[e[++_]]=a:i===6?o[1][e[++_]]+=a+"":i?(s=t.apply(a,he(t,a,n,["",null])),o.push(s),a[0]?e[0]|=2:(e[_-2]=0,e[_]=s)):o.push(a)}return o},de=new Map;function me(t){var e=de.get(this);return e||(e=new Map,de.set(this,e)),(e=he(this,e.get(t)||(e.set(t,e=(function(n){for(var o,s,_=1,i="",a="",c=[0],l=function(r){_===1&&(r||(i=i.replace(/^\s*\n\s*|\s*\n\s*$/g,"")))?c.push(0,r,i):_===3&&(r||i)?(c.push(3,r,i),_=2):_===2&&i==="..."&&r?c.push(4,r,0):_===2&&i&&!r?c.push(5,0,!0,i):_>=5&&((i||!r&&_===5)&&(c.push(_,0,i,s),_=6),r&&(c.push(_,r,0,s),_=6)),i=""},u=0;u<n.length;u++){u&&(_===1&&l(),l(u));for(var f=0;f<n[u].length;f++)o=n[u][f],_===1?o==="<"?(l(),c=[c],_=3):i+=o:_===4?i==="--"&&o===">"?(_=1,i=""):i=o+i[0]:a?o===a?a="":i+=o:o==='"'||o==="'"?a=o:o===">"?(l(),_=1):_&&(o==="="?(_=5,s=i,i=""):o==="/"&&(_<5||n[u][f+1]===">")?(l(),_===3&&(c=c[0]),_=c,(c=c[0]).push(2,0,_),_=0):o===" "||o==="	"||o===`
`||o==="\r"?(l(),_=2):i+=o),_===3&&i==="!--"&&(_=4,c=c[0])}return l(),c})(t)),e),arguments,[])).length>1?e:e[0]}var F,m,be,tt,C,ye,ke,we,Q,M,A,Se,ee,Y,Z,nt,I={},L=[],ot=/acit|ex(?:s|g|n|p|$)|rph|grid|ows|mnc|ntw|ine[ch]|zoo|^ord|itera/i,W=Array.isArray;function x(t,e){for(var n in e)t[n]=e[n];return t}function te(t){t&&t.parentNode&&t.parentNode.removeChild(t)}function ne(t,e,n){var o,s,_,i={};for(_ in e)_=="key"?o=e[_]:_=="ref"?s=e[_]:i[_]=e[_];if(arguments.length>2&&(i.children=arguments.length>3?F.call(arguments,2):n),typeof t=="function"&&t.defaultProps!=null)for(_ in t.defaultProps)i[_]===void 0&&(i[_]=t.defaultProps[_]);return R(t,i,o,s,null)}function R(t,e,n,o,s){var _={type:t,props:e,key:n,ref:o,__k:null,__:null,__b:0,__e:null,__c:null,constructor:void 0,__v:s??++be,__i:-1,__u:0};return s==null&&m.vnode!=null&&m.vnode(_),_}function q(t){return t.children}function B(t,e){this.props=t,this.context=e}function O(t,e){if(e==null)return t.__?O(t.__,t.__i+1):null;for(var n;e<t.__k.length;e++)if((n=t.__k[e])!=null&&n.__e!=null)return n.__e;return typeof t.type=="function"?O(t):null}function _t(t){if(t.__P&&t.__d){var e=t.__v,n=e.__e,o=[],s=[],_=x({},e);_.__v=e.__v+1,m.vnode&&m.vnode(_),oe(t.__P,_,e,t.__n,t.__P.namespaceURI,32&e.__u?[n]:null,o,n??O(e),!!(32&e.__u),s),_.__v=e.__v,_.__.__k[_.__i]=_,Ne(o,_,s),e.__e=e.__=null,_.__e!=n&&xe(_)}}function xe(t){if((t=t.__)!=null&&t.__c!=null)return t.__e=t.__c.base=null,t.__k.some(function(e){if(e!=null&&e.__e!=null)return t.__e=t.__c.base=e.__e}),xe(t)}function ve(t){(!t.__d&&(t.__d=!0)&&C.push(t)&&!j.__r++||ye!=m.debounceRendering)&&((ye=m.debounceRendering)||ke)(j)}function j(){try{for(var t,e=1;C.length;)C.length>e&&C.sort(we),t=C.shift(),e=C.length,_t(t)}finally{C.length=j.__r=0}}function Ce(t,e,n,o,s,_,i,a,c,l,u){var f,r,p,y,k,b,$=o&&o.__k||L,h=e.length;for(c=rt(n,e,$,c,h),f=0;f<h;f++)(p=n.__k[f])!=null&&(r=p.__i!=-1&&$[p.__i]||I,p.__i=f,b=oe(t,p,r,s,_,i,a,c,l,u),y=p.__e,p.ref&&r.ref!=p.ref&&(r.ref&&_e(r.ref,null,p),u.push(p.ref,p.__c||y,p)),k==null&&y!=null&&(k=y),4&p.__u?(c=Te(p,c,t),r.__e&&(r.__e=null)):typeof p.type=="function"&&b!==void 0?c=b:y&&(c=y.nextSibling),p.__u&=-7);return n.__e=k,c}function rt(t,e,n,o,s){var _,i,a,c,l,u=n.length,f=u,r=0;for(t.__k=new Array(s),_=0;_<s;_++)(i=e[_])!=null&&typeof i!="boolean"&&typeof i!="function"?(typeof i=="string"||typeof i=="number"||typeof i=="bigint"||i.constructor==String?i=t.__k[_]=R(null,i,null,null,null):W(i)?i=t.__k[_]=R(q,{children:i},null,null,null):i.constructor===void 0&&i.__b>0?i=t.__k[_]=R(i.type,i.props,i.key,i.ref?i.ref:null,i.__v):t.__k[_]=i,c=_+r,i.__=t,i.__b=t.__b+1,a=null,(l=i.__i=it(i,n,c,f))!=-1&&(f--,(a=n[l])&&(a.__u|=2)),a==null||a.__v==null?(l==-1&&(s>u?r--:s<u&&r++),typeof i.type!="function"&&(i.__u|=4)):l!=c&&(l==c-1?r--:l==c+1?r++:(l>c?r--:r++,i.__u|=4))):t.__k[_]=null;if(f)for(_=0;_<u;_++)(a=n[_])!=null&&(2&a.__u)==0&&(a.__e==o&&(o=O(a)),He(a,a));return o}function Te(t,e,n){var o,s;if(typeof t.type=="function"){for(o=t.__k,s=0;o&&s<o.length;s++)o[s]&&(o[s].__=t,e=Te(o[s],e,n));return e}t.__e!=e&&(e&&t.type&&!e.parentNode&&(e=O(t)),e=n.insertBefore(t.__e,e||null));do e=e&&e.nextSibling;while(e!=null&&e.nodeType==8);return e}function it(t,e,n,o){var s,_,i,a=t.key,c=t.type,l=e[n],u=l!=null&&(2&l.__u)==0;if(l===null&&a==null||u&&a==l.key&&c==l.type)return n;if(o>(u?1:0)){for(s=n-1,_=n+1;s>=0||_<e.length;)if((l=e[i=s>=0?s--:_++])!=null&&(2&l.__u)==0&&a==l.key&&c==l.type)return i}return-1}function ge(t,e,n){e[0]=="-"?t.setProperty(e,n??""):t[e]=n==null?"":typeof n!="number"||ot.test(e)?n:n+"px"}function D(t,e,n,o,s){var _,i;e:if(e=="style")if(typeof n=="string")t.style.cssText=n;else{if(typeof o=="string"&&(t.style.cssText=o=""),o)for(e in o)n&&e in n||ge(t.style,e,"");if(n)for(e in n)o&&n[e]==o[e]||ge(t.style,e,n[e])}else if(e[0]=="o"&&e[1]=="n")_=e!=(e=e.replace(Se,"$1")),i=e.toLowerCase(),e=i in t||e=="onFocusOut"||e=="onFocusIn"?i.slice(2):e.slice(2),t.l||(t.l={}),t.l[e+_]=n,n?o?n[A]=o[A]:(n[A]=ee,t.addEventListener(e,_?Z:Y,_)):t.removeEventListener(e,_?Z:Y,_);else{if(s=="http://www.w3.org/2000/svg")e=e.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(e!="width"&&e!="height"&&e!="href"&&e!="list"&&e!="form"&&e!="tabIndex"&&e!="download"&&e!="rowSpan"&&e!="colSpan"&&e!="role"&&e!="popover"&&e in t)try{t[e]=n??"";break e}catch{}typeof n=="function"||(n==null||n===!1&&e[4]!="-"?t.removeAttribute(e):t.setAttribute(e,e=="popover"&&n==1?"":n))}}function $e(t){return function(e){if(this.l){var n=this.l[e.type+t];if(e[M]==null)e[M]=ee++;else if(e[M]<n[A])return;return n(m.event?m.event(e):e)}}}function oe(t,e,n,o,s,_,i,a,c,l){var u,f,r,p,y,k,b,$,h,w,H,T,U,pe,E,X,S=e.type;if(e.constructor!==void 0)return null;128&n.__u&&(c=!!(32&n.__u),_=[a=e.__e=n.__e]),(u=m.__b)&&u(e);e:if(typeof S=="function"){f=i.length;try{if(h=e.props,w=S.prototype&&S.prototype.render,H=(u=S.contextType)&&o[u.__c],T=u?H?H.props.value:u.__:o,n.__c?$=(r=e.__c=n.__c).__=r.__E:(w?e.__c=r=new S(h,T):(e.__c=r=new B(h,T),r.constructor=S,r.render=lt),H&&H.sub(r),r.state||(r.state={}),r.__n=o,p=r.__d=!0,r.__h=[],r._sb=[]),w&&r.__s==null&&(r.__s=r.state),w&&S.getDerivedStateFromProps!=null&&(r.__s==r.state&&(r.__s=x({},r.__s)),x(r.__s,S.getDerivedStateFromProps(h,r.__s))),y=r.props,k=r.state,r.__v=e,p)w&&S.getDerivedStateFromProps==null&&r.componentWillMount!=null&&r.componentWillMount(),w&&r.componentDidMount!=null&&r.__h.push(r.componentDidMount);else{if(w&&S.getDerivedStateFromProps==null&&h!==y&&r.componentWillReceiveProps!=null&&r.componentWillReceiveProps(h,T),e.__v==n.__v||!r.__e&&r.shouldComponentUpdate!=null&&r.shouldComponentUpdate(h,r.__s,T)===!1){e.__v!=n.__v&&(r.props=h,r.state=r.__s,r.__d=!1),e.__e=n.__e,e.__k=n.__k,e.__k.some(function(N){N&&(N.__=e)}),L.push.apply(r.__h,r._sb),r._sb=[],r.__h.length&&i.push(r),a=O(n);break e}r.componentWillUpdate!=null&&r.componentWillUpdate(h,r.__s,T),w&&r.componentDidUpdate!=null&&r.__h.push(function(){r.componentDidUpdate(y,k,b)})}if(r.context=T,r.props=h,r.__P=t,r.__e=!1,U=m.__r,pe=0,w)r.state=r.__s,r.__d=!1,U&&U(e),u=r.render(r.props,r.state,r.context),L.push.apply(r.__h,r._sb),r._sb=[];else do r.__d=!1,U&&U(e),u=r.render(r.props,r.state,r.context),r.state=r.__s;while(r.__d&&++pe<25);r.state=r.__s,r.getChildContext!=null&&(o=x(x({},o),r.getChildContext())),w&&!p&&r.getSnapshotBeforeUpdate!=null&&(b=r.getSnapshotBeforeUpdate(y,k)),E=u!=null&&u.type===q&&u.key==null?Pe(u.props.children):u,a=Ce(t,W(E)?E:[E],e,n,o,s,_,i,a,c,l),r.base=e.__e,e.__u&=-161,r.__h.length&&i.push(r),$&&(r.__E=r.__=null)}catch(N){if(i.length=f,e.__v=null,c||_!=null){if(N.then){for(e.__u|=c?160:128;a&&a.nodeType==8&&a.nextSibling;)a=a.nextSibling;_!=null&&(_[_.indexOf(a)]=null),e.__e=a}else if(_!=null)for(X=_.length;X--;)te(_[X])}else e.__e=n.__e;e.__k==null&&(e.__k=n.__k||[]),N.then||Oe(e),m.__e(N,e,n)}}else _==null&&e.__v==n.__v?(e.__k=n.__k,e.__e=n.__e):a=e.__e=st(n.__e,e,n,o,s,_,i,c,l);return(u=m.diffed)&&u(e),128&e.__u?void 0:a}function Oe(t){t&&(t.__c&&(t.__c.__e=!0),t.__k&&t.__k.some(Oe))}function Ne(t,e,n){for(var o=0;o<n.length;o++)_e(n[o],n[++o],n[++o]);m.__c&&m.__c(e,t),t.some(function(s){try{t=s.__h,s.__h=[],t.some(function(_){_.call(s)})}catch(_){m.__e(_,s.__v)}})}function Pe(t){return typeof t!="object"||t==null||t.__b>0?t:W(t)?t.map(Pe):t.constructor!==void 0?null:x({},t)}function st(t,e,n,o,s,_,i,a,c){var l,u,f,r,p,y,k,b=n.props||I,$=e.props,h=e.type;if(h=="svg"?s="http://www.w3.org/2000/svg":h=="math"?s="http://www.w3.org/1998/Math/MathML":s||(s="http://www.w3.org/1999/xhtml"),_!=null){for(l=0;l<_.length;l++)if((p=_[l])&&"setAttribute"in p==!!h&&(h?p.localName==h:p.nodeType==3)){t=p,_[l]=null;break}}if(t==null){if(h==null)return document.createTextNode($);t=document.createElementNS(s,h,$.is&&$),a&&(m.__m&&m.__m(e,_),a=!1),_=null}if(h==null)b===$||a&&t.data==$||(t.data=$);else{if(_=h=="textarea"&&$.defaultValue!=null?null:_&&F.call(t.childNodes),!a&&_!=null)for(b={},l=0;l<t.attributes.length;l++)b[(p=t.attributes[l]).name]=p.value;for(l in b)p=b[l],l=="dangerouslySetInnerHTML"?f=p:l=="children"||l in $||l=="value"&&"defaultValue"in $||l=="checked"&&"defaultChecked"in $||D(t,l,null,p,s);for(l in $)p=$[l],l=="children"?r=p:l=="dangerouslySetInnerHTML"?u=p:l=="value"?y=p:l=="checked"?k=p:a&&typeof p!="function"||b[l]===p||D(t,l,p,b[l],s);if(u)a||f&&(u.__html==f.__html||u.__html==t.innerHTML)||(t.innerHTML=u.__html),e.__k=[];else if(f&&(t.innerHTML=""),Ce(e.type=="template"?t.content:t,W(r)?r:[r],e,n,o,h=="foreignObject"?"http://www.w3.org/1999/xhtml":s,_,i,_?_[0]:n.__k&&O(n,0),a,c),_!=null)for(l=_.length;l--;)te(_[l]);a&&h!="textarea"||(l="value",h=="progress"&&y==null?t.removeAttribute("value"):y!=null&&(y!==t[l]||h=="progress"&&!y||h=="option"&&y!=b[l])&&D(t,l,y,b[l],s),l="checked",k!=null&&k!=t[l]&&D(t,l,k,b[l],s))}return t}function _e(t,e,n){try{if(typeof t=="function"){var o=typeof t.__u=="function";o&&t.__u(),o&&e==null||(t.__u=t(e))}else t.current=e}catch(s){m.__e(s,n)}}function He(t,e,n){var o,s;if(m.unmount&&m.unmount(t),(o=t.ref)&&(o.current&&o.current!=t.__e||_e(o,null,e)),(o=t.__c)!=null){if(o.componentWillUnmount)try{o.componentWillUnmount()}catch(_){m.__e(_,e)}o.base=o.__P=o.__n=null}if(o=t.__k)for(s=0;s<o.length;s++)o[s]&&He(o[s],e,n||typeof t.type!="function");n||te(t.__e),t.__c=t.__=t.__e=void 0}function lt(t,e,n){return this.constructor(t,n)}function Ue(t,e,n){var o,s,_,i;e==document&&(e=document.documentElement),m.__&&m.__(t,e),s=(o=typeof n=="function")?null:n&&n.__k||e.__k,_=[],i=[],oe(e,t=(!o&&n||e).__k=ne(q,null,[t]),s||I,I,e.namespaceURI,!o&&n?[n]:s?null:e.firstChild?F.call(e.childNodes):null,_,!o&&n?n:s?s.__e:e.firstChild,o,i),Ne(_,t,i),t.props.children=null}F=L.slice,m={__e:function(t,e,n,o){for(var s,_,i;e=e.__;)if((s=e.__c)&&!s.__)try{if((_=s.constructor)&&_.getDerivedStateFromError!=null&&(s.setState(_.getDerivedStateFromError(t)),i=s.__d),s.componentDidCatch!=null&&(s.componentDidCatch(t,o||{}),i=s.__d),i)return s.__E=s}catch(a){t=a}throw t}},be=0,tt=function(t){return t!=null&&t.constructor===void 0},B.prototype.setState=function(t,e){var n;n=this.__s!=null&&this.__s!=this.state?this.__s:this.__s=x({},this.state),typeof t=="function"&&(t=t(x({},n),this.props)),t&&x(n,t),t!=null&&this.__v&&(e&&this._sb.push(e),ve(this))},B.prototype.forceUpdate=function(t){this.__v&&(this.__e=!0,t&&this.__h.push(t),ve(this))},B.prototype.render=q,C=[],ke=typeof Promise=="function"?Promise.prototype.then.bind(Promise.resolve()):setTimeout,we=function(t,e){return t.__v.__b-e.__v.__b},j.__r=0,Q=Math.random().toString(8),M="__d"+Q,A="__a"+Q,Se=/(PointerCapture)$|Capture$/i,ee=0,Y=$e(!1),Z=$e(!0),nt=0;var z,v,re,Ae,G=0,je=[],g=m,Ee=g.__b,De=g.__r,Me=g.diffed,Re=g.__c,Be=g.unmount,Ie=g.__;function Fe(t,e){g.__h&&g.__h(v,t,G||e),G=0;var n=v.__H||(v.__H={__:[],__h:[]});return t>=n.__.length&&n.__.push({}),n.__[t]}function K(t){return G=1,at(qe,t)}function at(t,e,n){var o=Fe(z++,2);if(o.t=t,!o.__c&&(o.__=[n?n(e):qe(void 0,e),function(a){var c=o.__N?o.__N[0]:o.__[0],l=o.t(c,a);c!==l&&(o.__N=[l,o.__[1]],o.__c.setState({}))}],o.__c=v,!v.__f)){var s=function(a,c,l){if(!o.__c.__H)return!0;var u=!1,f=o.__c.props!==a;if(o.__c.__H.__.some(function(p){if(p.__N){u=!0;var y=p.__[0];p.__=p.__N,p.__N=void 0,y!==p.__[0]&&(f=!0)}}),_){var r=_.call(this,a,c,l);return u?r||f:r}return!u||f};v.__f=!0;var _=v.shouldComponentUpdate,i=v.componentWillUpdate;v.componentWillUpdate=function(a,c,l){if(this.__e){var u=_;_=void 0,s(a,c,l),_=u}i&&i.call(this,a,c,l)},v.shouldComponentUpdate=s}return o.__N||o.__}function We(t){return G=5,ct(function(){return{current:t}},[])}function ct(t,e){var n=Fe(z++,7);return ft(n.__H,e)&&(n.__=t(),n.__H=e,n.__h=t),n.__}function ut(){for(var t;t=je.shift();){var e=t.__H;if(t.__P&&e)try{e.__h.some(J),e.__h.some(ie),e.__h=[]}catch(n){e.__h=[],g.__e(n,t.__v)}}}g.__b=function(t){v=null,Ee&&Ee(t)},g.__=function(t,e){t&&e.__k&&e.__k.__m&&(t.__m=e.__k.__m),Ie&&Ie(t,e)},g.__r=function(t){De&&De(t),z=0;var e=(v=t.__c).__H;e&&(re===v?(e.__h=[],v.__h=[],e.__.some(function(n){n.__N&&(n.__=n.__N),n.u=n.__N=void 0})):(e.__h.some(J),e.__h.some(ie),e.__h=[],z=0)),re=v},g.diffed=function(t){Me&&Me(t);var e=t.__c;e&&e.__H&&(e.__H.__h.length&&(je.push(e)!==1&&Ae===g.requestAnimationFrame||((Ae=g.requestAnimationFrame)||pt)(ut)),e.__H.__.some(function(n){n.u&&(n.__H=n.u,n.u=void 0)})),re=v=null},g.__c=function(t,e){e.some(function(n){try{n.__h.some(J),n.__h=n.__h.filter(function(o){return!o.__||ie(o)})}catch(o){e.some(function(s){s.__h&&(s.__h=[])}),e=[],g.__e(o,n.__v)}}),Re&&Re(t,e)},g.unmount=function(t){Be&&Be(t);var e,n=t.__c;n&&n.__H&&(n.__H.__.some(function(o){try{J(o)}catch(s){e=s}}),n.__H=void 0,e&&g.__e(e,n.__v))};var Le=typeof requestAnimationFrame=="function";function pt(t){var e,n=function(){clearTimeout(o),Le&&cancelAnimationFrame(e),setTimeout(t)},o=setTimeout(n,35);Le&&(e=requestAnimationFrame(n))}function J(t){var e=v,n=t.__c;typeof n=="function"&&(t.__c=void 0,n()),v=e}function ie(t){var e=v;t.__c=t.__(),v=e}function ft(t,e){return!t||t.length!==e.length||e.some(function(n,o){return n!==t[o]})}function qe(t,e){return typeof e=="function"?e(t):e}var d=me.bind(ne);var V=location.origin,Ge=`${V}/api/commands`,se=t=>`curl -sS ${Ge} \\
  -H "Authorization: Bearer $TOKEN" \\
  -H "Content-Type: application/json" \\
  -d '${JSON.stringify(t)}'`,dt=[["See what the players see. This needs no token.",`curl -sS ${V}/api/state`],["Add a die.",se({type:"add"})],["Light a torch for an hour.",se({type:"add_effect",effect:"torch",name:"Torch",amount:1,unit:"hours"})],["Roll, safely: sent again with the same request_id, it does not roll again. Use a new id for each new roll.",se({type:"roll",request_id:"session-12-roll-1"})],["See everything, secret rolls included.",`curl -sS ${V}/api/gm/state \\
  -H "Authorization: Bearer $TOKEN"`]],Je=[["Add a die",{type:"add"}],["Roll",{type:"roll"}],["Add and roll",{type:"add_and_roll"}],["Clear",{type:"clear"}],["Reveal",{type:"reveal",with_text:!0}],["Undo",{type:"undo",public:!0}]];function ze({about:t,text:e}){let n=We(),[o,s]=K("Copy");function _(){getSelection().selectAllChildren(n.current),s(document.execCommand("copy")?"Copied":"Selected")}return d`
    <figure>
      <figcaption>${t}</figcaption>
      <pre ref=${n}>${e}</pre>
      <button type="button" class="button" onClick=${_} onBlur=${()=>s("Copy")}>
        ${o}<span class="spoken">: ${t}</span>
      </button>
    </figure>
  `}var le=({rows:t})=>d`
  <dl class="terms">${t.map(([e,n])=>d`<dt>${e}</dt><dd><code>${n}</code></dd>`)}</dl>
`,Ke=()=>d`
  <section id="tokens">
    <h2>Tokens</h2>
    <p>
      Anyone on the network may read the players' view. All else takes a GM token. Make one on
      the Devices card of the <a href="/gm">GM console</a>, where you can also revoke it, or start the
      box with one of your own in <code>TENSIONCLOCK_GM_TOKEN</code>.
    </p>
    <p>The answer to a command holds the secret rolls, so keep it out of the players' sight.</p>
    ${/^(localhost|127\.|\[::1\])/.test(location.hostname)&&d`
      <p class="muted">
        The address in these recipes works only on this computer. To fill in one that works on others,
        open this page at the address on the box's screen.
      </p>
    `}
  </section>

  <section id="curl">
    <h2>curl</h2>
    <p>In bash or zsh, first set <code>TOKEN=your-token</code>.</p>
    ${dt.map(([t,e])=>d`<${ze} about=${t} text=${e} />`)}
  </section>

  <section id="stream-deck">
    <h2>Stream Deck</h2>
    <ol>
      <li>Install Bitfocus Companion, which is free and drives a Stream Deck.</li>
      <li>Under Connections, add the Generic HTTP module. Leave its Base URL empty.</li>
      <li>Give a button that connection's POST action, and fill it in:</li>
    </ol>
    <${le} rows=${[["URL",Ge],["Body",JSON.stringify(Je[0][1])],["Header (JSON)",JSON.stringify({Authorization:"Bearer your-token"})],["Content Type","application/json"]]} />
    <p>Copy the button for each key, and change its body:</p>
    <${le} rows=${Je.map(([t,e])=>[t,JSON.stringify(e)])} />
    <p class="muted">
      Any other plugin will do, if it can POST with a header and sends no <code>Origin</code>.
      The box refuses requests that come from another web page.
    </p>
  </section>

  <section id="obs">
    <h2>OBS</h2>
    <ol>
      <li>Under Sources, add a Browser source, and give it the URL below.</li>
      <li>Set Width and Height to those of your canvas, such as 1920 and 1080. The background is transparent.</li>
      <li>Tick “Control audio via OBS” to have the dice in your mixer.</li>
    </ol>
    <${ze} about="The overlay needs no token, and keeps every secret."
      text="${V}/overlay?corner=bottom-right&size=300&sound=on" />
    <${le} rows=${[["corner","top-left, top-right, bottom-left, bottom-right"],["size","100 to 1000 pixels"],["sound","on, off"]]} />
  </section>
`;var Ve={minimum:"from",maximum:"up to",minLength:"length from",maxLength:"length up to",minItems:"items from",maxItems:"items up to"},ce=t=>t.$ref.split("/").pop(),ue=t=>t?.content?.["application/json"]?.schema,ae=(t,e)=>t.flatMap((n,o)=>o?[e,n]:[n]),Xe=({text:t=""})=>t.split("`").map((e,n)=>n%2?d`<code>${e}</code>`:e);function P({schema:t}){if(!t)return"any";if(t.$ref){let o=`type-${ce(t)}`;return d`<a href="#${o}" onClick=${()=>document.getElementById(o).open=!0}>${ce(t)}</a>`}if(t.anyOf)return ae(t.anyOf.map(o=>d`<${P} schema=${o} />`)," or ");if(t.enum)return ae(t.enum.map(o=>d`<code>${JSON.stringify(o)}</code>`)," ");if(t.prefixItems)return["[",ae(t.prefixItems.map(o=>d`<${P} schema=${o} />`),", "),"]"];let e=Object.keys(Ve).filter(o=>o in t).map(o=>`${Ve[o]} ${t[o]}`),n=t.items??t.additionalProperties;return d`
    ${t.type??"any"}${n&&d`${" of "}<${P} schema=${n} />`}${e.length>0&&` (${e.join(", ")})`}
  `}function ht({schema:t}){return t.properties?d`
    <dl class="terms">
      ${Object.entries(t.properties).map(([e,n])=>d`
        <dt><code>${e}</code></dt>
        <dd>
          <${P} schema=${n} />
          ${!t.required?.includes(e)&&d`
            <span class="muted">; optional${n.default!=null&&`, ${JSON.stringify(n.default)} if left out`}</span>
          `}
          ${n.description&&d`<p><${Xe} text=${n.description} /></p>`}
        </dd>
      `)}
    </dl>
  `:d`<p><${P} schema=${t} /></p>`}function Qe({id:t,title:e,about:n,children:o}){let[s,_]=K(!1);return d`
    <details id=${t} onToggle=${()=>_(!0)}>
      <summary><b>${e}</b> <span class="muted"><${Xe} text=${n} /></span></summary>
      ${s&&o}
    </details>
  `}function mt({method:t,path:e,operation:n,takes:o}){let{summary:s,security:_=[],parameters:i=[],requestBody:a,responses:c}=n,l=f=>ue(f)?d`<${P} schema=${ue(f)} />`:f.content&&"a file",u=[["Who",_.length?"the GM, by token or paired browser":"anyone"],["Parameters",i.map(f=>`${f.name} (in the ${f.in})`).join(", ")],["Takes",o??(a&&l(a))],["Gives",c[200]&&l(c[200])],["Refuses with",c.default&&l(c.default)]];return d`
    <${Qe} title="${t.toUpperCase()} ${e}" about=${s}>
      <dl class="terms">${u.map(([f,r])=>r&&d`<dt>${f}</dt><dd>${r}</dd>`)}</dl>
    <//>
  `}function Ye({api:t}){let{schemas:e}=t.components,n=t.paths["/api/commands"].post,o=ue(n.requestBody).anyOf.map(ce),s=Object.keys(e).filter(i=>!o.includes(i)).sort(),_=(i,a)=>d`
    <${Qe} id="type-${i}" title=${a} about=${e[i].description}><${ht} schema=${e[i]} /><//>
  `;return d`
    <section id="commands">
      <h2>Commands</h2>
      <p>Post one to <code>/api/commands</code> as JSON, with its name as <code>type</code>.</p>
      <div>${o.map(i=>_(i,e[i].properties.type.enum[0]))}</div>
    </section>
    <section id="routes">
      <h2>Routes</h2>
      <div>
        ${Object.entries(t.paths).flatMap(([i,a])=>Object.entries(a).map(([c,l])=>d`
          <${mt} method=${c} path=${i} operation=${l}
            takes=${l===n?d`<a href="#commands">a command</a>`:void 0} />
        `))}
      </div>
    </section>
    <section id="types">
      <h2>Types</h2>
      <div>${s.map(i=>_(i,i))}</div>
    </section>
  `}var yt=["Tokens","curl","Stream Deck","OBS","Commands","Routes","Types"];function vt(){let t=fe("/api/openapi.json");return d`
    <header>
      <h1>Tension Clock API</h1>
      <p class="muted">
        Drive the box from a script or a key, and put it on your stream.
        Tools can read all of it from <a href="/api/openapi.json">openapi.json</a>.
      </p>
    </header>
    <nav aria-label="Sections">
      ${yt.map(e=>d`<a href="#${e.toLowerCase().replace(" ","-")}">${e}</a>`)}
    </nav>
    <main>
      <${Ke} />
      ${t&&d`<${Ye} api=${t} />`}
    </main>
  `}Ue(d`<${vt} />`,document.getElementById("app"));
